//! Every public item of the first release, used as an outside program would. Nothing here may ever need changing.
//!
//! Structs with only public fields are built and taken apart in full, and enums are matched without a wildcard, so a
//! new field or variant stops this from compiling.

use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;

use lagmail_rules::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

fn chess() -> Variant {
    Catalog::built_in().variant("chess").unwrap()
}

fn square(text: &str) -> Square {
    Square::try_from(text.to_owned()).unwrap()
}

fn survives_json<T: Serialize + DeserializeOwned + Clone + Debug + PartialEq + Send + Sync>(value: T) {
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
}

fn is_key<T: Copy + Ord + Hash>(_: T) {}

fn message(error: impl Error + Send + Sync + 'static) -> String {
    error.to_string()
}

#[test]
fn squares_pieces_and_steps() {
    let e4 = Square::new(4, 3).unwrap();
    assert_eq!((e4.file(), e4.rank(), e4.file_letter(), String::from(e4)), (4, 3, 'e', format!("{e4}")));
    let sides = Side::BOTH.map(|side| match side {
        Side::White | Side::Black => (!side).to_string(),
    });
    assert_eq!(sides[Side::White], "Black");
    let Piece { side, kind } = Kind::from_letter('p').unwrap().of(Side::Black);
    assert_eq!((Piece { side, kind }.letter(), kind, Kind::KING.letter()), ('p', Kind::PAWN, 'K'));
    assert_eq!(Kind::try_from(char::from(kind)), Ok::<Kind, String>(kind));

    let pawn_move = Move { from: square("e2"), to: e4, promotion: None };
    let step: Step = pawn_move.to_string().parse().unwrap();
    match step {
        Step::Move(found) => assert_eq!((found, step.squares()), (pawn_move, Some([pawn_move.from, e4]))),
        Step::Push(_) | Step::Promote(_) => panic!(),
    }
    assert_eq!(Step::try_from(String::from(step)).unwrap().to_string(), "e2e4");
    let bad: BadStep = "e9".parse::<Step>().unwrap_err();
    assert!(message(bad).contains("e9"));
    is_key((e4, kind, pawn_move, step));
    survives_json((e4, side, kind, step));
}

#[test]
fn catalogs_variants_and_positions() {
    let mut catalog = Catalog::built_in().clone();
    let yak = "files = 5\nranks = 5\nstart = \"y3k/5/5/5/Y1K2\"\npieces.Y = { name = \"yak\", moves = \"NW\" }";
    let definition: VariantDef = toml::from_str(yak).unwrap();
    survives_json(definition.clone());
    catalog.add_variant("yak", definition.clone()).unwrap();
    let DefinitionError { key, problem } = catalog.add_variant("yak", definition).unwrap_err();
    assert!(message(DefinitionError { key, problem }).starts_with("variants.yak: "));
    let army: ArmyDef = toml::from_str("rank = \"YYYYKYYY\"\npieces.Y = { name = \"yak\", moves = \"NW\" }").unwrap();
    catalog.add_army("yaks", army).unwrap();
    assert!(catalog.variant_names().any(|name| name == "yak") && catalog.army_names().any(|name| name == "yaks"));
    assert!(catalog.knows_word("yaks"));

    let variant = chess();
    assert_eq!(
        (variant.name(), variant.title(), variant.inventor(), variant.pieces().len()),
        ("chess", "Chess", None, 6)
    );
    let king: &PieceType = variant.piece(Kind::KING).unwrap();
    assert_eq!((king.kind, king.name.as_str(), king.relays, king.orthodox), (Kind::KING, "king", false, true));
    assert_eq!(king.describe(), "steps one square straight, or steps one square diagonally");
    assert_eq!(variant.special_moves().len(), 6);
    let board: &Board = variant.start();
    assert_eq!((board.files(), board.ranks(), board.pieces().count()), (8, 8, 32));
    assert_eq!(board.get(board.rows(Side::White)[0][4]), Some(Kind::KING.of(Side::Black)));
    assert_eq!(variant.lenders(board, square("a4")).count(), 4);
    survives_json(variant.clone());

    let position = Position::from_fen(&variant, &format!("{board} w KQkq -")).unwrap();
    assert_eq!(position.clone(), Position::start(&variant));
    assert_eq!((position.legal_moves(&variant).len(), position.perft(&variant, 2)), (20, 400));
    let error = Position::from_fen(&variant, "").unwrap_err();
    match &error {
        FenError::Fields(count) => assert_eq!(*count, 0),
        FenError::Ranks { found: _, expected: _ }
        | FenError::Files { text: _, expected: _ }
        | FenError::Kings { side: _, count: _ }
        | FenError::Piece(_)
        | FenError::Side(_)
        | FenError::Pawn(_)
        | FenError::Castling(_)
        | FenError::EnPassant(_)
        | FenError::Check(_)
        | FenError::Counter(_)
        | FenError::Over(_) => panic!(),
    }
    assert!(message(error).contains("fields"));
}

#[test]
fn rules_and_endings() {
    let catalog = Catalog::built_in();
    let rules = Rules {
        variant: chess(),
        lag: Lag::OPEN,
        series: Series::Single,
        avalanche: false,
        umpire: false,
        kriegspiel: false,
        hints: false,
    };
    assert_eq!(Rules::from_phrase(&rules.to_string(), &catalog).unwrap().with_armies_swapped(&catalog), rules);
    match (rules.lag, rules.series) {
        (Lag::Turns(turns), Series::Single) => assert_eq!(turns.to_string(), rules.lag.to_string()),
        (Lag::Infinity, _) | (_, Series::Doublemove | Series::Progressive) => panic!(),
    }
    survives_json(rules);
    let error = Rules::from_phrase("atomic", &catalog).unwrap_err();
    match error.clone() {
        PhraseError::UnknownWord(word) => assert!(message(error).contains(&word)),
        PhraseError::Conflict(_, _) | PhraseError::WhichArmies(_) | PhraseError::LagTooLong => panic!(),
    }

    let Ending { winner, reason } = Ending::win(Side::White, Reason::Time);
    assert_eq!((Ending { winner, reason }.score(), Ending::without_winner(reason).score()), ("1-0", "1/2-1/2"));
    match reason {
        Reason::Time => assert_eq!(reason.to_string(), "time ran out"),
        Reason::Checkmate
        | Reason::Stalemate
        | Reason::Repetition
        | Reason::NoProgress
        | Reason::DeadPosition
        | Reason::NoSafePush
        | Reason::PromotionCheck
        | Reason::Resignation
        | Reason::Agreement
        | Reason::Forfeit
        | Reason::Adjudication
        | Reason::Aborted => panic!(),
    }
    survives_json(Ending { winner, reason });
}

#[test]
fn games_views_and_the_computer() {
    let rules = Rules::from_phrase("lag 1 umpire", &Catalog::built_in()).unwrap();
    let mut game = Game::new(rules.clone(), None).unwrap();
    assert_eq!((game.rules(), game.start_fen()), (&rules, Game::from_start(rules.clone()).start_fen()));
    let judged: Judged = game.play(&["e2e4".parse().unwrap()]).remove(0);
    assert_eq!((judged.to_string(), judged.accepted, judged.step.to_string()), ("e2-e4".into(), true, "e2e4".into()));
    assert!(judged.calls.is_empty());
    let turn = Turn { side: Side::White, number: 1, tries: vec![judged] };
    assert_eq!((&game.turns()[0], turn.accepted().count(), turn.spell_tries().as_str()), (&turn, 1, "e2-e4"));
    assert_eq!((game.mover(), game.turns_begun(Side::Black), game.steps_made(Side::White)), (Some(Side::Black), 1, 1));
    assert_eq!((game.legal_steps().len(), game.stages().count(), game.san()), (20, 2, vec!["e4".to_owned()]));

    let view: View = game.view(Side::Black);
    assert_eq!((&view.rules, view.side, view.pawn_captures, view.over), (&rules, Side::Black, None, false));
    match view.due.unwrap() {
        Due::Move { number, of } => assert_eq!((number, of), (1, 1)),
        Due::Promotion(_) | Due::Push => panic!(),
    }
    let SeenTurn { turn, hidden, calls, rejected } = view.turns[0].clone();
    let seen = SeenTurn { turn, hidden, calls, rejected };
    assert_eq!((view.hidden_turns().next(), view.last_opposing(), seen.push()), (Some(&seen), Some(&seen), None));
    assert_eq!((view.last_released(), view.last_own(), view.turn_number()), (None, None, Some(1)));
    assert!(view.board() != *game.true_board() && view.example().is_some());
    survives_json(view.clone());

    let calls = Calls { captures: vec![square("d5")], checks: vec![Check::File] };
    match calls.checks[0] {
        Check::File => assert_eq!(calls.to_string(), "capture on d5, check on the file"),
        Check::Rank | Check::LongDiagonal | Check::ShortDiagonal | Check::Knight | Check::Other => panic!(),
    }
    survives_json((calls, Calls::default()));

    let mut written = Written::parse("Nf6", true).unwrap();
    written.spaced_from(&Written::promote('Q').unwrap());
    let list = [written.clone()];
    assert_eq!((written.text(), view.check_spelling(&list), view.resolve(&list).unwrap().len()), ("Nf6", Ok(()), 1));
    let Unreadable { word, why, spellings } = view.resolve(&[Written::parse("Nf3", true).unwrap()]).unwrap_err();
    assert!(message(Unreadable { word, why, spellings }).contains("no knight"));

    let belief = Belief::new(&view, 1000);
    assert_eq!((belief.is_exact(), belief.count(), belief.boards().count()), (true, 20, 20));
    assert_eq!((belief.spellings().len(), belief.endangered(&view)), (20, vec![]));
    let level = Level::try_from(1).map_err(|error: &'static str| error).unwrap();
    assert_eq!(u8::from(Level::default()), 2);
    survives_json(level);
    assert!(!choose_tries(&view, level).is_empty() && !accepts_draw(&view));

    game.end(game.flag_ending(Side::Black));
    let stored: Game = serde_json::from_str(&serde_json::to_string(&game.clone()).unwrap()).unwrap();
    assert_eq!(stored.ending(), Some(Ending::win(Side::White, Reason::Time)));
}
