//! The web page, embedded in the binary.

pub(crate) const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; \
    style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

/// Every file in this folder.
#[derive(rust_embed::Embed)]
#[folder = "src/web"]
pub(crate) struct Files;

/// Where a file is served, and its media type. `None` if it is no part of the page.
pub(crate) fn path_and_media_type(name: &str) -> Option<(String, &'static str)> {
    let media_type = match name.rsplit_once('.')? {
        ("index", "html") => return Some(("/".to_owned(), "text/html; charset=utf-8")),
        (_, "js") => "text/javascript; charset=utf-8",
        (_, "css") => "text/css; charset=utf-8",
        (_, "svg") => "image/svg+xml",
        _ => return None,
    };
    // Under `/web/`, to keep clear of the API's routes.
    Some((format!("/web/{name}"), media_type))
}
