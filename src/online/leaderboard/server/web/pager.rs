//! Splits a list into numbered pages.

use std::collections::{BTreeSet, HashMap};

use axum::http::StatusCode;
use maud::{Markup, Render, html};

use crate::base::counted;
use crate::online::leaderboard::server::error::{ApiError, ApiResult};
use crate::online::leaderboard::server::store::RowRange;

const PAGE_ROWS: u32 = 25;
/// How many pages on each side of the current one have a link.
const NEARBY_PAGES: u32 = 2;

/// Which page of a list is showing, counted from 1, and the number of the last page.
#[derive(Clone, Copy)]
pub(super) struct Pager {
    pub page: u32,
    last: u32,
}

impl Pager {
    pub fn new(query: &HashMap<String, String>, row_count: u64) -> ApiResult<Self> {
        let last = row_count.div_ceil(PAGE_ROWS.into()).clamp(1, u32::MAX.into()) as u32;
        let size = format!("this list has {}", counted(last, "page", "pages"));
        match query.get("page").map_or(Ok(1), |page| page.parse()) {
            Ok(page) if (1..=last).contains(&page) => Ok(Self { page, last }),
            Ok(1..) => {
                Err(ApiError::new(StatusCode::NOT_FOUND, format!("there is no such page; {size}")))
            }
            _ => {
                let reason = format!("that is not a page number; {size}, counted from 1");
                Err(ApiError::new(StatusCode::BAD_REQUEST, reason))
            }
        }
    }

    pub fn rows(self) -> RowRange {
        RowRange { limit: PAGE_ROWS, offset: (self.page - 1).saturating_mul(PAGE_ROWS) }
    }

    /// The first page, the last, and those near the current one.
    fn numbers(self) -> BTreeSet<u32> {
        let from = self.page.saturating_sub(NEARBY_PAGES).max(1);
        let to = self.page.saturating_add(NEARBY_PAGES).min(self.last);
        (from..=to).chain([1, self.last]).collect()
    }
}

impl Render for Pager {
    fn render(&self) -> Markup {
        let Self { page, last } = *self;
        let numbers = self.numbers();
        let link = |page: u32| format!("?page={page}");
        html! {
            @if last > 1 {
                nav.pager aria-label="Pages" {
                    span.steps { @if page > 1 {
                        a href=(link(1)) { "First" }
                        a rel="prev" href=(link(page - 1)) { "Back" }
                    } }
                    span.numbers { @for &number in &numbers {
                        @if number > 1 && !numbers.contains(&(number - 1)) { span { "..." } }
                        a href=(link(number)) aria-current=[(number == page).then_some("page")] {
                            (number)
                        }
                    } }
                    span.steps { @if page < last {
                        a rel="next" href=(link(page + 1)) { "Next" }
                        a href=(link(last)) { "Last" }
                    } }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_links_to_its_ends_and_to_the_nearby_pages() {
        let numbers = |page| Vec::from_iter(Pager { page, last: 40 }.numbers());
        assert_eq!(numbers(1), [1, 2, 3, 40]);
        assert_eq!(numbers(20), [1, 18, 19, 20, 21, 22, 40]);
        assert_eq!(numbers(40), [1, 38, 39, 40]);
        assert_eq!(Pager { page: 4, last: 40 }.render().0.matches("...").count(), 1);
    }
}
