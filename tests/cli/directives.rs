//! What all directives share: their faults, their Markdown, their ids and their assets.

use crate::driver::Site;

#[test]
fn a_fault_is_reported_at_the_line_of_its_key() {
    let body = "\
```combinations
length = 3
lenght = 4
```
> ```combinations
> caption = \"\"
> clues = [\"18 in 2\"]
> ```
- ```combinations
  length = 3
  magic = tru
  ```

```combinations
length = 2
caption = '''
Fine.
[Not fine](gone.md)
'''
```
A claim: `=count 8 in 3 is three`.";
    (Site::new().page("a.md", body).build().fails().has_errors(5))
        .reports("content/a.md:6", "unknown key `lenght`")
        .reports("content/a.md:10", "18 in 2")
        .reports("content/a.md:14", "magic = tru")
        .reports("content/a.md:21", "broken link")
        .reports("content/a.md:24", "is three");
}

#[test]
fn a_near_miss_is_not_taken_for_a_code_sample() {
    let body =
        "```combinatons\n```\n```Combinations\n```\n```combinations length=3\n```\n```toml\n```";
    (Site::new().page("a.md", body).build().fails().has_errors(3))
        .reports("content/a.md:4", "did you mean `combinations`")
        .reports("content/a.md:6", "did you mean `combinations`")
        .reports("content/a.md:8", "nothing may follow");
}

#[test]
fn a_link_can_name_an_id_that_a_directive_makes() {
    let site = Site::new();
    site.page("sums.md", "```combinations\n```")
        .page("a.md", "[a](sums.md#17-in-2)")
        .build()
        .succeeds();
    site.page("a.md", "[a](sums.md#18-in-2)")
        .build()
        .fails()
        .reports("content/a.md:4", "no anchor");
}

#[test]
fn a_widgets_sheet_is_linked_once_and_only_where_it_is_used() {
    let site = Site::new();
    let table = "```combinations\ncompact = true\n```\n";
    let run =
        site.page("one.md", table).page("two.md", &table.repeat(2)).page("none.md", "").build();
    let sheets = |url| run.succeeds().html(url).matches("assets/css/widgets/").count();
    assert_eq!((sheets("none/"), sheets("two/")), (0, sheets("one/")));
    assert_ne!(sheets("one/"), 0);
}
