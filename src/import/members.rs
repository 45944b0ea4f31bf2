//! A list of members, as a spreadsheet saves it.

use std::collections::HashMap;

use csv::{ReaderBuilder, StringRecord, Trim};
use encoding_rs::Encoding;

use super::ENCODING_ADVICE;
use crate::command::folded;
use crate::model::{Address, FullName, MemberRow, RowFaults, quotation};

pub const MOST_BYTES: usize = 5_000_000;
const MOST_MEMBERS: usize = 10_000;
/// A title takes no more rows than this.
const HEADER_WITHIN: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Field {
    Mail,
    /// It may be a street's, and counts only where no column says "mail".
    Address,
    Name,
    FirstName,
    LastName,
    Rating,
    Language,
    Zone,
}

/// Without case, accents, spaces and punctuation.
const HEADINGS: [(Field, &str); 8] = [
    (
        Field::Mail,
        "email mail email1 email1value youremail youremailaddress emailaddress mailaddress emailadresse mailadresse adresseemail adressemail courriel correo \
         correoelectronico почта электроннаяпочта элпочта",
    ),
    (Field::Address, "address adresse direccion адрес"),
    (
        Field::Name,
        "name fullname yourname yourfullname whatisyourname player playername member membername spieler mitglied nom nomcomplet joueur membre nombre \
         nombrecompleto jugador имя фио игрок",
    ),
    (Field::FirstName, "firstname givenname forename first vorname prenom"),
    (Field::LastName, "lastname surname familyname last nachname familienname nomdefamille apellido apellidos фамилия"),
    (Field::Rating, "rating elo elorating rtg fiderating fideelo iccfrating dwz wertung classement реитинг эло"),
    (Field::Language, "language lang sprache langue idioma язык"),
    (Field::Zone, "timezone tz zone zeitzone fuseau fuseauhoraire zonahoraria часовоипояс"),
];

#[derive(Debug, thiserror::Error)]
pub enum ListError {
    #[error("a list may have {MOST_MEMBERS} members and {} MB", MOST_BYTES / 1_000_000)]
    TooLarge,
    #[error("this is a spreadsheet's own file or some other that is no text; save it as CSV")]
    NoText,
    #[error("line {0} is not in that encoding; {ENCODING_ADVICE}")]
    Encoding(usize),
    #[error("no column is headed \"E-Mail\" or \"Address\"; put such headings above the members")]
    NoHeader,
    #[error("row {0}: the columns {1:?} and {2:?} mean the same; rename the one that is not to count")]
    Twice(usize, String, String),
    #[error("it has no member below its headings")]
    Empty,
    #[error("nothing was imported:\n{0}")]
    Rows(RowFaults),
    #[error(transparent)]
    Csv(#[from] csv::Error),
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error("it has no address")]
    NoAddress,
    #[error("{0:?} is not one mail address like name@example.org")]
    Address(String),
    #[error("the name {0:?} has over 60 characters, or one of @ : [ ]")]
    Name(String),
    #[error("the rating {0:?} is not a whole number from 100 to 3500")]
    Rating(String),
    #[error("it has more cells than there are headings; a cell that holds the separator needs quotation marks")]
    TooWide,
    #[error("a quotation mark is not closed, so that later rows are inside a cell")]
    OpenQuote,
    #[error("row {0} has the same address, and says something else")]
    Twice(usize),
}

pub struct MemberList {
    pub rows: Vec<MemberRow>,
    /// The headings of the columns that were not read.
    pub ignored: Vec<String>,
}

struct Header {
    row: usize,
    width: usize,
    columns: HashMap<Field, usize>,
    ignored: Vec<String>,
}

pub fn read(bytes: &[u8], encoding: &'static Encoding) -> Result<MemberList, ListError> {
    if bytes.len() > MOST_BYTES {
        return Err(ListError::TooLarge);
    }
    let (text, _, is_malformed) = encoding.decode(bytes);
    if text.contains('\0') {
        return Err(ListError::NoText);
    }
    if is_malformed {
        return Err(ListError::Encoding(text.lines().take_while(|line| !line.contains('\u{fffd}')).count() + 1));
    }
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // The separator is the one that makes the most of the headings.
    let mut best: Option<(u8, Header)> = None;
    for separator in *b",;\t" {
        if let Some(header) = find_header(&text, separator)?
            && best.as_ref().is_none_or(|(_, best)| header.merit() > best.merit())
        {
            best = Some((separator, header));
        }
    }
    let (separator, header) = best.ok_or(ListError::NoHeader)?;

    let (mut rows, mut faults) = (Vec::<MemberRow>::new(), RowFaults::default());
    let mut places: HashMap<Address, usize> = HashMap::new();
    for numbered in records(&text, separator) {
        let (row, record) = numbered?;
        if row <= header.row || record.iter().all(str::is_empty) {
            continue;
        }
        if rows.len() + faults.0.len() == MOST_MEMBERS {
            return Err(ListError::TooLarge);
        }
        match header.member(row, &record) {
            Ok(member) => match places.get(&member.address).map(|&place| &rows[place]) {
                Some(first) if *first == (MemberRow { row: first.row, ..member.clone() }) => {}
                Some(first) => faults.0.push((row, Fault::Twice(first.row).to_string())),
                None => {
                    places.insert(member.address.clone(), rows.len());
                    rows.push(member);
                }
            },
            Err(fault) => faults.0.push((row, fault.to_string())),
        }
    }
    match (faults.0.is_empty(), rows.is_empty()) {
        (false, _) => Err(ListError::Rows(faults)),
        (true, true) => Err(ListError::Empty),
        (true, false) => Ok(MemberList { rows, ignored: header.ignored }),
    }
}

/// Each with the number that a spreadsheet shows, where an empty line is a row and a cell may have several lines.
fn records(text: &str, separator: u8) -> impl Iterator<Item = csv::Result<(usize, StringRecord)>> {
    let mut builder = ReaderBuilder::new();
    let reader = builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    let mut row = 0;
    reader.from_reader(text.as_bytes()).into_records().map(move |record| {
        let record = record?;
        let start = record.position().map_or(0, |position| position.byte() as usize);
        row += 1 + text.as_bytes()[start..].iter().take_while(|&&byte| byte == b'\n').count();
        Ok((row, record))
    })
}

fn field_called(heading: &str) -> Option<Field> {
    let plain: String = folded(heading).chars().filter(|c| c.is_alphanumeric()).collect();
    HEADINGS.iter().find(|(_, words)| words.split_whitespace().any(|word| word == plain)).map(|&(field, _)| field)
}

fn find_header(text: &str, separator: u8) -> Result<Option<Header>, ListError> {
    for numbered in records(text, separator).take(HEADER_WITHIN) {
        let (row, record) = numbered?;
        let fields: Vec<Option<Field>> = record.iter().map(field_called).collect();
        if fields.contains(&Some(Field::Mail)) || fields.contains(&Some(Field::Address)) {
            return Header::new(row, &record, &fields).map(Some);
        }
    }
    // Addresses alone need no heading.
    let first_line = text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
    let columns = HashMap::from([(Field::Mail, 0)]);
    Ok(address(first_line.trim()).is_some().then(|| Header { row: 0, width: 1, columns, ignored: Vec::new() }))
}

impl Header {
    fn new(row: usize, record: &StringRecord, fields: &[Option<Field>]) -> Result<Header, ListError> {
        let mut header = Header { row, width: record.len(), columns: HashMap::new(), ignored: Vec::new() };
        for (column, (heading, &field)) in record.iter().zip(fields).enumerate() {
            let field = match field {
                Some(Field::Address) if fields.contains(&Some(Field::Mail)) => None,
                Some(Field::Address) => Some(Field::Mail),
                // "Name" beside "Vorname", and "Nombre" beside "Apellidos".
                Some(Field::Name) => match [Field::FirstName, Field::LastName].map(|part| fields.contains(&Some(part)))
                {
                    [true, false] => Some(Field::LastName),
                    [false, true] => Some(Field::FirstName),
                    _ => field,
                },
                _ => field,
            };
            match field {
                Some(field) => {
                    if let Some(earlier) = header.columns.insert(field, column) {
                        return Err(ListError::Twice(row, record[earlier].to_owned(), heading.to_owned()));
                    }
                }
                None if heading.is_empty() => {}
                None => header.ignored.push(quotation(heading)),
            }
        }
        Ok(header)
    }

    fn merit(&self) -> (usize, usize) {
        (self.columns.len(), self.width)
    }

    fn member(&self, row: usize, record: &StringRecord) -> Result<MemberRow, Fault> {
        if record.iter().any(|cell| cell.split_once('\n').is_some_and(|(_, later)| later.contains('@'))) {
            return Err(Fault::OpenQuote);
        }
        if record.iter().skip(self.width).any(|cell| !cell.is_empty()) {
            return Err(Fault::TooWide);
        }
        let cell = |field| record.get(*self.columns.get(&field)?).filter(|cell| !matches!(*cell, "" | "-" | "–"));
        let typed = cell(Field::Mail).ok_or(Fault::NoAddress)?;
        let parts: Vec<&str> = [Field::FirstName, Field::LastName].into_iter().filter_map(cell).collect();
        let name = cell(Field::Name).map(String::from).or((!parts.is_empty()).then(|| parts.join(" ")));
        Ok(MemberRow {
            row,
            address: address(typed).ok_or_else(|| Fault::Address(quotation(typed)))?,
            name: name.map(|name| name.parse::<FullName>().map_err(|_| Fault::Name(quotation(&name)))).transpose()?,
            rating: cell(Field::Rating).map(rating).transpose()?.flatten(),
            language: cell(Field::Language).map(quotation),
            zone: cell(Field::Zone).map(quotation),
        })
    }
}

/// Also as a link, or behind a name.
fn address(cell: &str) -> Option<Address> {
    if cell.matches('@').count() != 1 {
        return None;
    }
    let bare = cell.strip_suffix('>').and_then(|rest| rest.rsplit_once('<')).map_or(cell, |(_, bare)| bare);
    bare.trim_start_matches("mailto:").parse().ok()
}

/// A spreadsheet may group thousands, or show decimals. Lists write 0 for no rating.
fn rating(cell: &str) -> Result<Option<u16>, Fault> {
    let whole = [".0", ",0", ".00", ",00"].iter().find_map(|zeros| cell.strip_suffix(zeros)).unwrap_or(cell);
    let digits = match whole.split_once(|c: char| ".,'".contains(c) || c.is_whitespace()) {
        Some((thousands, rest)) if thousands.len() == 1 && rest.len() == 3 => format!("{thousands}{rest}"),
        _ => whole.to_owned(),
    };
    match digits.parse() {
        Ok(0) => Ok(None),
        Ok(rating @ 100..=3500) => Ok(Some(rating)),
        _ if ["unrated", "n/a", "none", "?"].contains(&cell.to_lowercase().as_str()) => Ok(None),
        _ => Err(Fault::Rating(quotation(cell))),
    }
}
