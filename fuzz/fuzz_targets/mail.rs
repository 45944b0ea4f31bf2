//! Any bytes as a whole mail, and as the text and the HTML of a reply.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for headers in ["", "From: a@example.org\n\n", "From: a@example.org\nContent-Type: text/html\n\n"] {
        lagmail::read_mail(&[headers.as_bytes(), bytes].concat());
    }
});
