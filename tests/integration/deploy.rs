//! What is shipped in `deploy/`.

use std::fs;
use std::path::Path;

#[test]
fn the_image_has_every_licence_that_the_decks_credits_link_to() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let read = |path| fs::read_to_string(root.join(path)).unwrap();
    let (dockerfile, credits) = (read("deploy/Dockerfile"), read("data/decks/README.md"));
    let copy_of = |source: &Path| {
        dockerfile.lines().find_map(|line| {
            let (from, to) = line.strip_prefix("COPY ")?.split_once(' ')?;
            Some(Path::new(to).join(source.strip_prefix(from).ok()?))
        })
    };
    let credits_copy = copy_of(Path::new("data/decks/README.md")).unwrap();
    let links = credits.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
    let links = Vec::from_iter(links.filter(|link| link.starts_with("licences/")));
    assert_eq!(links.len(), fs::read_dir(root.join("data/decks/licences")).unwrap().count());
    for link in links {
        let source = Path::new("data/decks").join(link);
        assert_eq!(copy_of(&source), Some(credits_copy.parent().unwrap().join(link)));
    }
}
