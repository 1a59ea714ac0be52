//! Reads each row of a wave file as a title, a header or a wave.

use super::columns::Columns;
use super::groups::{Group, too_many};
use super::words::{Word, find_enemy};
use super::{MAX_WAVE_SIZE, MAX_WAVES, Wave, WaveKind, Waves, groups, words};
use crate::adventure::data::EnemyTable;
use crate::content::{Field, Problems, Source, names, spreadsheet, suggest};

pub fn read(source: &Source, enemies: &EnemyTable, problems: &mut Problems) -> Option<Waves> {
    let source = &Source::new(source.name(), &spreadsheet::half_width(source.text()));
    let mut reader = Reader {
        source,
        enemies,
        columns: None,
        last_number: None,
        has_relics: true,
        waves: Vec::new(),
    };
    spreadsheet::read_rows(source, problems, |row, problems| reader.read_row(row, problems))?;
    if reader.waves.iter().all(|wave| wave.kind == WaveKind::Shop) {
        let message = "there is no fight in this file; add a line like D,gel:3";
        problems.push(source.problem(0..0, message));
    }
    Some(Waves { list: reader.waves, has_relics: reader.has_relics })
}

struct Reader<'a> {
    source: &'a Source,
    enemies: &'a EnemyTable,
    columns: Option<Columns<'a>>,
    /// The number that was typed before the latest fight.
    last_number: Option<i64>,
    has_relics: bool,
    waves: Vec<Wave>,
}

/// A row that is split into its parts but not yet validated.
struct Row<'a> {
    number: Option<Word<'a>>,
    /// The first word after any number. It should be the wave's type.
    first: Word<'a>,
    /// Whether `first` is the last word in its cell.
    first_ends_cell: bool,
    kind: Option<WaveKind>,
    has_count_beside_enemy: bool,
    groups: Vec<Group<'a>>,
}

impl<'a> Reader<'a> {
    /// Returns `None` to stop reading when there are too many waves.
    fn read_row(&mut self, fields: &[Field<'a>], problems: &mut Problems) -> Option<()> {
        if self.read_relics_setting(fields, problems) {
            return Some(());
        }
        let Some(row) = self.parse(fields) else { return Some(()) };
        if self.waves.is_empty() && self.is_title(&row) {
            if let Some(columns) = Columns::from_header(self.source.text(), self.enemies, fields) {
                self.columns = Some(columns);
            } else {
                let message = "this row is not a wave, so it is skipped as a title; \
                               start it with # to make it a comment";
                self.source.warn(problems, row.number.unwrap_or(row.first).span, message);
            }
        } else if self.waves.len() == MAX_WAVES {
            let message = format!("a file may have {MAX_WAVES} waves; remove the rest");
            self.source.report(problems, row.first.span, message);
            return None;
        } else {
            self.check_number(&row, problems);
            self.waves.push(self.wave(&row, problems));
        }
        Some(())
    }

    /// Returns whether the row is `relics=on` or `relics=off`, or an attempt at one of them.
    fn read_relics_setting(&mut self, fields: &[Field<'a>], problems: &mut Problems) -> bool {
        let pieces =
            fields.iter().flat_map(|field| field.text.split(|c: char| !c.is_alphanumeric()));
        let mut words = pieces.filter(|word| !word.is_empty());
        if !words.next().is_some_and(|word| names::same(word, "relics")) {
            return false;
        }
        let value = words.next().filter(|_| words.next().is_none()).map(str::to_ascii_lowercase);
        let error = match value.as_deref() {
            Some("on" | "yes" | "true" | "off" | "no" | "false") if !self.waves.is_empty() => {
                "a setting goes above the first wave; move this row up"
            }
            Some(value @ ("on" | "yes" | "true" | "off" | "no" | "false")) => {
                self.has_relics = matches!(value, "on" | "yes" | "true");
                return true;
            }
            _ if fields.iter().any(|field| field.text.contains('=')) => {
                "write relics=on or relics=off"
            }
            _ => return false,
        };
        self.source.report(problems, fields[0].span.clone(), error);
        true
    }

    /// Returns `None` for a row that is empty, or has only the next number of a numbered list.
    fn parse(&self, fields: &[Field<'a>]) -> Option<Row<'a>> {
        let in_columns = self.columns.as_ref().and_then(|columns| columns.read(fields));
        let (fields, counted) = in_columns.unwrap_or_else(|| (fields.to_vec(), Vec::new()));
        let mut words = Vec::new();
        for (cell, field) in fields.iter().enumerate() {
            words.extend(words::split(field, cell, self.enemies));
        }
        let is_enemy = |word: &Word<'_>| find_enemy(self.enemies, word.text).is_some();
        let has_count_beside_enemy = words.array_windows().any(|[left, right]| {
            left.is_number && is_enemy(right) || right.is_number && is_enemy(left)
        });
        let (number, words) = match &words[..] {
            [label, number, rest @ ..] if number.is_number && names::same(label.text, "wave") => {
                (Some(number), rest)
            }
            [number, rest @ ..] if number.is_number => (Some(number), rest),
            all => (None, all),
        };
        let (number, first) = match words.first() {
            Some(first) => (number, first.clone()),
            None => {
                let stray = if self.last_number.is_none() { number } else { None };
                (None, counted.first().and_then(|group| group.count.as_ref()).or(stray)?.clone())
            }
        };
        let kind = WaveKind::named(first.text);
        let first_ends_cell = words.get(1).is_none_or(|next| next.cell != first.cell);
        // A row that lacks its type starts with a group, such as "gel:3" or "3 gel".
        let mut rest = words.get(1..).unwrap_or_default().to_vec();
        if kind.is_none() && (is_enemy(&first) || !first_ends_cell) {
            rest = number.into_iter().chain(words).cloned().collect();
        }
        let mut groups = groups::pair(self.source.text(), self.enemies, &rest);
        groups.extend(counted);
        let number = number.cloned();
        Some(Row { number, first, first_ends_cell, kind, has_count_beside_enemy, groups })
    }

    /// A title may start with a type, as "Party time" does, but has no count beside an enemy's name.
    fn is_title(&self, row: &Row<'_>) -> bool {
        // "Boss" was no type in release 0.1.0, so files of that release may have it as a title.
        let starts_with_type =
            row.kind.is_some_and(|it| it != WaveKind::Boss) && row.first_ends_cell;
        let has_wave_group = || row.groups.iter().any(|group| self.is_wave_group(row, group));
        !(starts_with_type || row.has_count_beside_enemy || has_wave_group())
    }

    /// Whether a group is probably an enemy and a count, even if it is mistyped.
    fn is_wave_group(&self, row: &Row<'_>, group: &Group<'_>) -> bool {
        let Some(name) = &group.name else { return false };
        // "X gel 3" has an unknown type in front of the name.
        let last_word = name.text.rsplit(' ').next().unwrap_or_default();
        let spellings = [name.text, last_word];
        let is_enemy = spellings.iter().any(|name| find_enemy(self.enemies, name).is_some());
        let is_misspelt = |name: &&str| names::closest(name, self.enemies.names()).is_some();
        let has_colon = self.source.text()[name.span.end..].starts_with(':');
        let is_in_later_cell = name.cell != row.first.cell;
        match &group.count {
            None => is_enemy && row.first.text.len() == 1 && row.kind.is_some(),
            Some(count) if !count.is_number => is_enemy && has_colon,
            Some(_) => {
                is_enemy
                    || has_colon && is_in_later_cell && last_word == name.text
                    || (has_colon || row.kind.is_some()) && spellings.iter().any(is_misspelt)
            }
        }
    }

    /// Rows with the same number could be one wave or several, so the numbers of fights must rise.
    fn check_number(&mut self, row: &Row<'_>, problems: &mut Problems) {
        let (Some(word), Some(WaveKind::Fight | WaveKind::Party | WaveKind::Boss)) =
            (&row.number, row.kind)
        else {
            return;
        };
        let number = spreadsheet::whole_number(word.text);
        if let Some((number, last)) = number.zip(self.last_number)
            && number <= last
        {
            let fix = "put each wave on one row, in rising order";
            let message = format!("wave {number} comes after wave {last}; {fix}");
            self.source.report(problems, word.span.clone(), message);
        }
        self.last_number = number;
    }

    fn wave(&self, row: &Row<'_>, problems: &mut Problems) -> Wave {
        let Row { first, kind, .. } = row;
        let mut wave = Wave { kind: kind.unwrap_or(WaveKind::Fight), groups: Vec::new() };
        if kind.is_none() {
            let is_enemy = find_enemy(self.enemies, first.text).is_some();
            if is_enemy || first.is_number || !row.first_ends_cell {
                let message = "a wave starts with its type and a comma, like D,gel:3";
                self.source.report(problems, first.span.clone(), message);
                return wave;
            }
            let types = WaveKind::SPELLINGS.iter().map(|(name, _)| *name);
            let message = || suggest(first.text, "a wave type", types);
            self.source.report_with(problems, first.span.clone(), message);
        }
        if wave.kind == WaveKind::Shop {
            // In a file of columns, the name is on the header's row.
            let words = row.groups.iter().take(1).flat_map(|group| [&group.name, &group.count]);
            let on_this_row = words.flatten().find(|word| word.span.start > first.span.start);
            if let Some(word) = on_this_row {
                let message = "a shop has no enemies, so these are skipped; move them to a D line";
                self.source.warn(problems, word.span.clone(), message);
            }
            return wave;
        }
        for group in &row.groups {
            wave.groups.extend(group.resolve(self.source, self.enemies, problems));
        }
        let is_readable = kind.is_some() && wave.groups.len() == row.groups.len();
        wave.groups.retain(|&(_, count)| count > 0);
        let size: u64 = wave.groups.iter().map(|&(_, count)| u64::from(count)).sum();
        if size > MAX_WAVE_SIZE.into() {
            self.source.report(problems, first.span.clone(), too_many());
        } else if size == 0 && is_readable {
            let message = format!("nobody is in this wave; add enemies, like {},gel:3", first.text);
            self.source.report(problems, first.span.clone(), message);
        }
        wave
    }
}
