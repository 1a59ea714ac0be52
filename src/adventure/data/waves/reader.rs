//! Reads each row of a wave file as a title, a header or a wave.

use super::columns::Columns;
use super::groups::TypedGroup;
use super::scan::{Clause, Mask, find_clauses};
use super::settings::{self, SettingsReader};
use super::steps::WaveBuilder;
use super::text::SEPARATORS;
use super::words::{Word, find_enemy};
use super::{MAX_WAVES, Wave, WaveKind, WaveNames, Waves, groups, words};
use crate::adventure::data::EnemyTable;
use crate::content::{Field, Problems, Source, names, spreadsheet, suggest};

pub fn read(source: &Source, names: &WaveNames<'_>, problems: &mut Problems) -> Option<Waves> {
    let source = &Source::new(source.name(), &spreadsheet::half_width(source.text()));
    let mut mask = Mask(source.text().into());
    let SettingsReader { settings, enemies, variants, found, .. } =
        SettingsReader::read(source, names, &mut mask, problems);
    let clauses = find_clauses(source, &mut mask, &enemies, problems);
    let mut reader = Reader {
        source,
        masked: &mask.0,
        names: WaveNames { enemies: &enemies, ..names.clone() },
        enemies: &enemies,
        clauses: &clauses,
        columns: None,
        last_number: None,
        waves: Vec::new(),
        row_starts: Vec::new(),
    };
    spreadsheet::read_masked_rows(source, &mask.0, problems, |row, problems| {
        reader.read_row(row, problems)
    })?;
    let Reader { waves: list, row_starts, .. } = reader;
    for (_, span) in
        found.iter().filter(|(_, span)| row_starts.first().is_some_and(|&first| first < span.start))
    {
        source.report(
            problems,
            span.clone(),
            "a setting goes above the first wave; move this row up",
        );
    }
    if list.iter().all(|wave| wave.kind == WaveKind::Shop) {
        let message = "there is no fight in this file; add a line like D,gel:3";
        problems.push(source.problem(0..0, message));
    }
    let line_numbers = row_starts.into_iter().map(|start| source.line_number(start)).collect();
    Some(Waves { list, settings, variants, enemies, line_numbers })
}

struct Reader<'a> {
    source: &'a Source,
    /// The source's text without its settings and clauses.
    masked: &'a str,
    names: WaveNames<'a>,
    enemies: &'a EnemyTable,
    clauses: &'a [Clause],
    columns: Option<Columns<'a>>,
    /// The number that was typed before the latest fight.
    last_number: Option<i64>,
    waves: Vec<Wave>,
    /// Where each wave's row starts.
    row_starts: Vec<usize>,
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
    groups: Vec<TypedGroup<'a>>,
}

impl<'a> Reader<'a> {
    /// Returns `None` to stop reading when there are too many waves.
    fn read_row(&mut self, fields: &[Field<'a>], problems: &mut Problems) -> Option<()> {
        let Some(row) = self.parse(fields) else { return Some(()) };
        let row_start = self.masked[..fields[0].span.start].rfind('\n').map_or(0, |at| at + 1);
        let clauses = self.clauses_on_row(row_start);
        let is_boss_wave =
            row.kind == Some(WaveKind::Boss) && clauses.iter().any(|it| it.has_key());
        if self.waves.is_empty() && self.is_title(&row) && !is_boss_wave {
            if let Some(columns) = Columns::from_header(self.masked, self.enemies, fields) {
                self.columns = Some(columns);
                return Some(());
            }
            let first_word = row.first.text;
            let fix = match settings::KEYS.into_iter().find(|key| names::same(first_word, key)) {
                Some(key) => format!("start it with {key}= to make it a setting"),
                None => "start it with # to make it a comment".into(),
            };
            let message = format!("this row is not a wave, so it is skipped as a title; {fix}");
            self.source.warn(problems, row.number.unwrap_or(row.first).span, message);
        } else if self.waves.len() == MAX_WAVES {
            let message = format!("a file may have {MAX_WAVES} waves; remove the rest");
            self.source.report(problems, row.first.span, message);
            return None;
        } else {
            self.check_number(&row, problems);
            self.waves.push(self.wave(&row, row_start, &clauses, problems));
            self.row_starts.push(row_start);
        }
        Some(())
    }

    fn clauses_on_row(&self, start: usize) -> Vec<&'a Clause> {
        let end =
            self.masked[start..].find('\n').map_or(self.masked.len(), |length| start + length);
        let first = self.clauses.partition_point(|clause| clause.span.start < start);
        let on_row = self.clauses[first..].iter().take_while(|clause| clause.span.start < end);
        let is_comment = |clause: &Clause| {
            let cell = || self.masked[start..clause.span.start].matches(SEPARATORS).count();
            self.columns.as_ref().is_some_and(|it| it.is_comment(cell(), clause.has_key()))
        };
        on_row.filter(|clause| !is_comment(clause)).collect()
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
        let mut groups = groups::pair(self.masked, self.enemies, &rest);
        groups.extend(counted);
        let number = number.cloned();
        Some(Row { number, first, first_ends_cell, kind, has_count_beside_enemy, groups })
    }

    /// A title may start with a type, as "Party time" does, but has no count beside an enemy's name.
    fn is_title(&self, row: &Row<'_>) -> bool {
        // "Boss" was not a type in release 0.1.0, so files of that release may have it as a title.
        let starts_with_type =
            row.kind.is_some_and(|it| it != WaveKind::Boss) && row.first_ends_cell;
        let has_wave_group = || row.groups.iter().any(|group| self.is_wave_group(row, group));
        !(starts_with_type || row.has_count_beside_enemy || has_wave_group())
    }

    /// Whether a group is probably an enemy and a count, even if it is mistyped.
    fn is_wave_group(&self, row: &Row<'_>, group: &TypedGroup<'_>) -> bool {
        let Some(name) = &group.name else { return false };
        // "X gel 3" has an unknown type in front of the name.
        let last_word = name.text.rsplit(' ').next().unwrap_or_default();
        let spellings = [name.text, last_word];
        let is_enemy = spellings.iter().any(|name| find_enemy(self.enemies, name).is_some());
        let is_misspelt = |name: &&str| names::closest(name, self.enemies.names()).is_some();
        let has_colon = self.masked[name.span.end..].starts_with(':');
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

    fn wave(
        &self,
        row: &Row<'_>,
        row_start: usize,
        clauses: &[&Clause],
        problems: &mut Problems,
    ) -> Wave {
        let Row { first, kind, .. } = row;
        let Some(kind) = *kind else {
            let is_enemy = find_enemy(self.enemies, first.text).is_some();
            if is_enemy || first.is_number || !row.first_ends_cell {
                let message = "a wave starts with its type and a comma, like D,gel:3";
                self.source.report(problems, first.span.clone(), message);
            } else {
                let types = WaveKind::SPELLINGS.iter().map(|(name, _)| *name);
                let message = || suggest(first.text, "a wave type", types);
                self.source.report_with(problems, first.span.clone(), message);
            }
            return Wave::default();
        };
        let (source, names, type_span) = (self.source, &self.names, first.span.clone());
        let mut builder = WaveBuilder { source, names, type_span, row_start, problems };
        builder.build(kind, &row.groups, clauses)
    }
}
