//! Parses `routes.txt` and `resources.txt`.

/// A request, in which `<name.field>` stands for a field of a resource from `resources.txt`.
pub struct Call {
    /// The caller that is allowed to make this request.
    pub owner: String,
    pub method: String,
    pub path: String,
    /// JSON, or else a media type, a space and a text.
    pub body: String,
    remark: String,
}

/// A line of `routes.txt`.
pub struct Row {
    pub call: Call,
    /// Each caller and the status that it must get. The owner comes last.
    pub expected: Vec<(String, u16)>,
}

const COLUMNS: [&[&str]; 6] =
    [&["nobody"], &["watcher"], &["stranger"], &["foreigner"], &["rival"], &["expired", "unsigned", "wrongly_signed"]];

impl Row {
    pub fn all() -> Vec<Self> {
        let row = |line: &String| {
            let mut words = line.split_whitespace();
            let mut status = || words.next().unwrap().parse().unwrap();
            let mut expected = Vec::new();
            for callers in COLUMNS {
                let status = status();
                expected.extend(callers.iter().map(|&who| (who.to_owned(), status)));
            }
            let (status, call) = (status(), Call::of(words));
            expected.push((call.owner.clone(), status));
            Self { call, expected }
        };
        lines("routes.txt").iter().map(row).collect()
    }
}

/// The lines of `resources.txt`: each resource's name, and the call that creates it.
pub fn recipes() -> Vec<(String, Call)> {
    let recipe = |line: &String| {
        let mut words = line.split_whitespace();
        (words.next().unwrap().to_owned(), Call::of(words))
    };
    lines("resources.txt").iter().map(recipe).collect()
}

impl Call {
    fn of<'a>(mut words: impl Iterator<Item = &'a str>) -> Self {
        let [owner, method, path] = [(); 3].map(|()| words.next().unwrap().to_owned());
        let body = words.by_ref().take_while(|&word| word != "#").collect::<Vec<_>>().join(" ");
        Self { owner, method, path, body, remark: words.collect() }
    }

    pub fn needs(&self, resource: &str) -> bool {
        self.owner == resource
            || [&self.path, &self.body, &self.remark].iter().any(|text| text.contains(&format!("<{resource}.")))
    }

    pub fn matches_route(&self, method: &str, template: &str) -> bool {
        let segments: Vec<_> = self.path.split('?').next().unwrap().split('/').collect();
        let wanted: Vec<_> = template.split('/').collect();
        let fits = |(segment, wanted): (&&str, &&str)| wanted.starts_with('{') || segment == wanted;
        self.method == method && segments.len() == wanted.len() && segments.iter().zip(&wanted).all(fits)
    }
}

fn lines(file: &str) -> Vec<String> {
    let text = std::fs::read_to_string(format!("{}/tests/api/access/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap();
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).map(str::to_owned).collect()
}
