//! A small XML tree whose elements keep their position in the source, so that errors can name a line.

use std::borrow::Cow;

use quick_xml::{Reader, errors::Error as XmlError, events::Event};

use crate::{CascadeError, limits};

type Result<T> = std::result::Result<T, CascadeError>;

/// All elements in one flat list, in document order. Entry 0 stands for the document itself.
pub(super) struct Document<'a> {
    source: &'a str,
    entries: Vec<Entry<'a>>,
}

struct Entry<'a> {
    /// The byte offset of this element's `<` in the source.
    offset: usize,
    name: &'a str,
    text: Cow<'a, str>,
    /// The index of the first entry after this element's descendants.
    end: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Element<'a> {
    document: &'a Document<'a>,
    index: usize,
}

impl<'a> Document<'a> {
    /// Parses up to the end of the root element. Whatever follows it is ignored.
    pub fn parse(source: &'a str) -> Result<Self> {
        let source = source.trim_start_matches('\u{feff}');
        let mut reader = Reader::from_str(source);
        reader.config_mut().expand_empty_elements = true;
        let entry = |offset, name| Entry { offset, name, text: Cow::Borrowed(""), end: 0 };
        let mut document = Self { source, entries: vec![entry(0, "")] };
        let mut open = vec![0];
        loop {
            let offset = reader.buffer_position() as usize;
            let current = open[open.len() - 1];
            match reader.read_event() {
                Ok(Event::Start(tag)) => {
                    if open.len() > limits::CASCADE_NESTING {
                        let cause = format!("elements are nested more than {} deep", limits::CASCADE_NESTING);
                        return Err(document.error(offset, cause));
                    }
                    open.push(document.entries.len());
                    let name = source.get(offset + 1..offset + 1 + tag.name().0.len()).unwrap_or_default();
                    document.entries.push(entry(offset, name));
                }
                Ok(Event::End(_)) => {
                    document.entries[current].end = document.entries.len();
                    open.pop();
                    if open.len() <= 1 {
                        break;
                    }
                }
                Ok(Event::Text(_)) => {
                    let text = source.get(offset..reader.buffer_position() as usize).unwrap_or_default();
                    document.entries[current].append(Cow::Borrowed(text.trim_ascii()));
                }
                Ok(Event::CData(text)) => document.entries[current].append(Cow::Owned(text.trim_ascii().to_owned())),
                Ok(Event::Eof) | Err(XmlError::Syntax(_)) if !source[offset..].contains('>') || open.len() == 1 => {
                    return Err(document.truncation_error(current));
                }
                Ok(_) => {}
                Err(error) => return Err(document.error(offset, format!("the XML is malformed: {error}"))),
            }
        }
        document.entries[0].end = document.entries.len();
        Ok(document)
    }

    pub fn root(&self) -> Element<'_> {
        Element { document: self, index: 1 }
    }

    fn truncation_error(&self, inside: usize) -> CascadeError {
        let place = match self.entries[inside].name {
            "" => "before the cascade begins".to_owned(),
            name => format!("inside <{name}>"),
        };
        self.error(self.source.trim_end().len(), format!("the file is cut short: it ends {place}"))
    }

    /// Creates an error that names the line of a byte offset. Lines end in LF, or in CR if there is no LF.
    fn error(&self, offset: usize, cause: impl Into<String>) -> CascadeError {
        let before = &self.source.as_bytes()[..offset.min(self.source.len())];
        let line_end = if before.contains(&b'\n') { b'\n' } else { b'\r' };
        CascadeError::new(cause).at_line(1 + before.iter().filter(|&&byte| byte == line_end).count())
    }
}

impl<'a> Entry<'a> {
    /// Adds a piece of the element's text. There can be several, because an XML comment splits the text in two.
    fn append(&mut self, text: Cow<'a, str>) {
        if self.text.is_empty() {
            self.text = text;
        } else if !text.is_empty() {
            self.text.to_mut().extend([" ", &text]);
        }
    }
}

impl<'a> Element<'a> {
    fn entry(self) -> &'a Entry<'a> {
        &self.document.entries[self.index]
    }

    pub fn name(self) -> &'a str {
        self.entry().name
    }

    pub fn text(self) -> &'a str {
        &self.entry().text
    }

    pub fn error(self, cause: impl Into<String>) -> CascadeError {
        self.document.error(self.entry().offset, cause)
    }

    pub fn children(self) -> impl Iterator<Item = Self> {
        let inside = move |index| (index < self.entry().end).then_some(Self { index, ..self });
        std::iter::successors(inside(self.index + 1), move |child| inside(child.entry().end))
    }

    /// Returns the first child with this name.
    pub fn find(self, name: &str) -> Option<Self> {
        self.children().find(|child| child.name() == name)
    }

    /// Like `find`, but a missing child is an error.
    pub fn child(self, name: &str) -> Result<Self> {
        self.find(name).ok_or_else(|| self.error(format!("<{name}> is missing from <{}>", self.name())))
    }

    /// Parses the element's text as exactly `N` numbers.
    pub fn array<const N: usize>(self) -> Result<[f64; N]> {
        self.numbers()?.try_into().map_err(|found: Vec<f64>| {
            let wanted = if N == 1 { "one number".to_owned() } else { format!("{N} numbers") };
            self.error(format!("<{}> must hold {wanted}, but holds {}", self.name(), found.len()))
        })
    }

    pub fn number(self) -> Result<f64> {
        self.array().map(|[number]| number)
    }

    /// Parses the element's text as numbers that are separated by white space, and that f32 can hold.
    pub fn numbers(self) -> Result<Vec<f64>> {
        let number = |word: &str| match word.parse::<f64>() {
            Ok(number) if (number as f32).is_finite() => Ok(number),
            _ => {
                let hint = if word.contains(',') { "; write decimals with a point, and no commas" } else { "" };
                let word = &word[..word.floor_char_boundary(40)];
                Err(self.error(format!("`{word}` in <{}> is not a finite number{hint}", self.name())))
            }
        };
        self.text().split_whitespace().map(number).collect()
    }

    /// Checks that `number`, which was read from this element, is a whole number of at most 32 bits.
    pub fn whole(self, number: f64) -> Result<i64> {
        if number.fract() != 0.0 || number.abs() > f64::from(u32::MAX) {
            return Err(self.error(format!("{number} in <{}> must be a 32-bit whole number", self.name())));
        }
        Ok(number as i64)
    }
}
