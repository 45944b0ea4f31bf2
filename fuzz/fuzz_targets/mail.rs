//! Any bytes as a whole mail, and as the text and the HTML of a reply. The first byte picks a language and a scene.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    for headers in ["", "From: a@example.org\n\n", "From: a@example.org\nContent-Type: text/html\n\n"] {
        lagmail::fuzzing::read_mail(&[headers.as_bytes(), bytes].concat(), choice);
    }
});
