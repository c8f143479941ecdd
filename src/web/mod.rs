//! The web page, embedded in the binary.

pub(crate) const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; \
    style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

pub(crate) struct File {
    pub(crate) path: &'static str,
    pub(crate) media_type: &'static str,
    pub(crate) contents: &'static str,
}

const SCRIPT: &str = "text/javascript; charset=utf-8";
const STYLE: &str = "text/css; charset=utf-8";
const IMAGE: &str = "image/svg+xml";

/// A file of this folder, served under `/web/` to keep clear of the API's routes.
macro_rules! asset {
    ($name:literal, $media_type:expr) => {
        File {
            path: concat!("/web/", $name),
            media_type: $media_type,
            contents: include_str!($name),
        }
    };
}

pub(crate) const FILES: &[File] = &[
    File {
        path: "/",
        media_type: "text/html; charset=utf-8",
        contents: include_str!("index.html"),
    },
    asset!("api-key.js", SCRIPT),
    asset!("api.js", SCRIPT),
    asset!("controls.css", STYLE),
    asset!("curl.js", SCRIPT),
    asset!("dom.js", SCRIPT),
    asset!("grid.js", SCRIPT),
    asset!("icon.svg", IMAGE),
    asset!("link.js", SCRIPT),
    asset!("main.js", SCRIPT),
    asset!("notice.js", SCRIPT),
    asset!("page.css", STYLE),
    asset!("queens/board.css", STYLE),
    asset!("queens/count.js", SCRIPT),
    asset!("queens/game.js", SCRIPT),
    asset!("queens/job.js", SCRIPT),
    asset!("queens/queen.svg", IMAGE),
    asset!("queens/setup.js", SCRIPT),
    asset!("queens/solutions.js", SCRIPT),
    asset!("queens/view.js", SCRIPT),
    asset!("storage.js", SCRIPT),
    asset!("tasks.js", SCRIPT),
    asset!("text/en.js", SCRIPT),
    asset!("text/language.js", SCRIPT),
    asset!("text/zh.js", SCRIPT),
    asset!("zhangqi/board.css", STYLE),
    asset!("zhangqi/boards.js", SCRIPT),
    asset!("zhangqi/game.js", SCRIPT),
    asset!("zhangqi/review.js", SCRIPT),
    asset!("zhangqi/server.js", SCRIPT),
    asset!("zhangqi/setup.js", SCRIPT),
    asset!("zhangqi/view.js", SCRIPT),
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::fs;
    use std::path::Path;

    use super::*;

    /// Adds the URL path and media type of every asset in `folder` and below.
    fn find_assets(folder: &Path, prefix: &str, found: &mut BTreeMap<String, &str>) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let url = format!("{prefix}/{}", path.file_name().unwrap().to_str().unwrap());
            if path.is_dir() {
                find_assets(&path, &url, found);
                continue;
            }
            let media_type = match path.extension().and_then(|extension| extension.to_str()) {
                Some("js") => SCRIPT,
                Some("css") => STYLE,
                Some("svg") => IMAGE,
                _ => continue,
            };
            found.insert(url, media_type);
        }
    }

    #[test]
    fn every_asset_in_the_folder_is_listed_with_its_media_type() {
        let mut on_disk = BTreeMap::new();
        find_assets(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/web"), "/web", &mut on_disk);
        let assets = FILES.iter().filter(|file| file.path != "/");
        let listed: BTreeMap<_, _> =
            assets.map(|file| (file.path.to_owned(), file.media_type)).collect();
        assert_eq!(listed, on_disk);
    }
}
