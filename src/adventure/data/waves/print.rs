//! Writes waves back as text, in one spelling.

use std::fmt::Write;

use super::{Group, Step, Wave, Waves, text};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Wording {
    Keep,
    LeaveOut,
}

impl Waves {
    /// The text that a replay carries. It is the same for every way to write these waves.
    pub fn canonical(&self) -> String {
        self.text(Wording::Keep)
    }

    /// The canonical text without titles, names, lines to say and colours. A board's id hashes it.
    pub fn gameplay_text(&self) -> String {
        self.text(Wording::LeaveOut)
    }

    /// The canonical text of each wave.
    #[cfg(native)]
    pub fn wave_lines(&self) -> Vec<String> {
        self.list.iter().map(|wave| self.wave_text(wave, Wording::Keep)).collect()
    }

    /// Like `elite gel:2-4@north`.
    pub fn group_text(&self, group: &Group) -> String {
        let (elite, [min, max]) = (if group.is_elite { "elite " } else { "" }, group.count);
        let mut text = format!("{elite}{}:{min}", self.enemies.name(group.kind));
        if max > min {
            let _ = write!(text, "-{max}");
        }
        if let Some(time) = group.repeat {
            let _ = write!(text, "/{time}s");
        }
        if let Some(entrance) = group.entrance {
            let _ = write!(text, "@{entrance}");
        }
        text
    }

    fn text(&self, wording: Wording) -> String {
        let settings = &self.settings;
        let words = |text: &Option<String>| {
            text.as_deref().filter(|_| wording == Wording::Keep).map(text::written)
        };
        let start = settings.start.to_string();
        let values = [
            ("title", words(&settings.title)),
            ("author", words(&settings.author)),
            ("ending", settings.ends_in_win.then(|| "win".into())),
            ("relics", (!settings.has_relics).then(|| "off".into())),
            ("start", (!start.is_empty()).then_some(start)),
            ("seed", settings.seed.map(|seed| seed.to_string())),
            ("difficulty", settings.difficulty.map(|difficulty| difficulty.to_string())),
            ("closes", settings.closes.map(|time| time.to_string())),
        ];
        let mut lines = Vec::new();
        for (key, value) in values {
            lines.extend(value.map(|value| format!("{key}={value}")));
        }
        for variant in &self.variants {
            let [name, base] = [variant.id, variant.like].map(|id| self.enemies.name(id));
            let mut line = format!("enemy {name}={base}");
            for (field, value) in &variant.fields {
                if wording == Wording::Keep || *field != "colours" {
                    let _ = write!(line, " {field}:{value}");
                }
            }
            lines.push(line);
        }
        lines.extend(self.list.iter().map(|wave| self.wave_text(wave, wording)));
        lines.join("\n") + "\n"
    }

    fn wave_text(&self, wave: &Wave, wording: Wording) -> String {
        let mut cells = vec![wave.kind.letter().to_string()];
        if let (Some(name), Wording::Keep) = (&wave.name, wording) {
            cells.push(format!("name={}", text::written(name)));
        }
        cells.extend(wave.is_dark.then(|| "dark".into()));
        for step in &wave.steps {
            cells.push(match step {
                Step::Spawn(group) => self.group_text(group),
                Step::Wait(time) => format!("wait={time}"),
                Step::WaitUntilClear => "wait=clear".into(),
                Step::Say(line) if wording == Wording::Keep => {
                    format!("say={}", text::written(line))
                }
                Step::Say(_) => continue,
            });
        }
        cells.extend(wave.rewards.iter().map(|gift| format!("reward={gift}")));
        cells.extend(wave.stock.iter().map(|(item, price)| format!("{item}:{price}")));
        cells.join(",")
    }
}
