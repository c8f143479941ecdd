//! The name that a misspelt one was meant to be.

/// No name of ours is near a longer one.
const MAX_LENGTH: usize = 64;

/// The nearest of these names, if one is near. Case, hyphens and underscores do not count.
pub fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if typed.len() > MAX_LENGTH {
        return None;
    }
    let bare = |name: &str| name.to_lowercase().replace(['_', '-', ' '], "");
    let typed = bare(typed);
    let near = names.into_iter().filter_map(|name| {
        let distance = strsim::osa_distance(&typed, &bare(name));
        // A short name is near too many other words.
        let allowed = (name.len().saturating_sub(1) / 3).min(2);
        (distance <= allowed).then_some((distance, name))
    });
    near.min_by_key(|&(distance, _)| distance).map(|(_, name)| name)
}
