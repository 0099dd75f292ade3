use super::*;
use nextsum::Format::Html;

const ARTICLE: [&str; 3] = [FERRY, CREW, FARES];
const TEXT: &str = "<p>FERRY</p><p>CREW</p><p>FARES</p>";

#[test]
fn what_surrounds_the_article_stays_out_even_when_it_is_longer() {
    let strays = "<p>STRAY</p>".repeat(8);
    for (start, end) in [
        ("<nav>", "</nav>"),
        ("<aside>", "</aside>"),
        ("<footer>", "</footer>"),
        ("<div role=dialog>", "</div>"),
        ("<div class='box cookieNotice'>", "</div>"),
        ("<section id=comments>", "</section>"),
        ("<div class=related_stories>", "</div>"),
    ] {
        let other = format!("{start}{strays}{end}");
        assert_reads(Html, &format!("<div>{TEXT}</div>{other}"), &ARTICLE);
        assert_reads(Html, &format!("{other}{TEXT}"), &ARTICLE);
    }
}

#[test]
fn asides_within_the_article_stay_out() {
    for aside in [
        "<figure><img><figcaption>STRAY</figcaption></figure>",
        "<div><img><span>STRAY</span></div>",
        "<p><span class=photo-caption>STRAY</span></p>",
        "<div class=article-body-ad>STRAY</div>",
        "<p>Next: <a href=/next>STRAY</a></p>",
        "<form><p>STRAY</p><input></form>",
    ] {
        assert_reads(Html, &format!("<article><p>FERRY</p>{aside}<p>CREW</p><p>FARES</p></article>"), &ARTICLE);
    }
}

#[test]
fn a_wrapper_with_a_misleading_name_keeps_its_article() {
    for wrapper in
        ["div class=content-sidebar", "div class='post has-comments tag-social'", "form", "div aria-hidden=true"]
    {
        assert_reads(Html, &format!("<footer><p>STRAY</p></footer><{wrapper}>{TEXT}<aside>STRAY</aside>"), &ARTICLE);
    }
}

#[test]
fn links_mark_the_surroundings_on_a_page_with_no_names() {
    let teasers =
        "<div><a href=/more>Another story from the island that you may have missed</a><p>STRAY</p></div>".repeat(4);
    assert_reads(Html, &format!("<div class=a>{teasers}</div><div class=b>{TEXT}</div>"), &ARTICLE);
}

#[test]
fn an_article_in_several_boxes_is_read_whole() {
    let rest = "<p>CREW</p><p>FARES</p>";
    for fixture in [
        format!("<main><div class=part><p>FERRY</p></div><div class=ad>STRAY</div><div class=part>{rest}</div></main>"),
        format!("<main><p>FERRY</p><div>{rest}</div></main>"),
        format!("<main><section id=one><p>FERRY</p></section><section id=related-work>{rest}</section></main>"),
        format!("<div class=first>FERRY</div><div class=second>{rest}</div>"),
    ] {
        assert_reads(Html, &fixture, &ARTICLE);
    }
}

#[test]
fn a_paragraph_style_is_no_aside_when_the_text_is_set_in_it() {
    let head = "<div style='mso-element:header'><p class=MsoHeader>STRAY</p></div>";
    assert_reads(
        Html,
        &format!("{head}<p class=MsoHeader>FERRY<p class=MsoNormal>CREW<p class=MsoFooter>FARES"),
        &ARTICLE,
    );
    assert_reads(Html, "<div><p class=legal>FERRY<p class=legal>CREW<p>FARES</div>", &ARTICLE);
}

#[test]
fn a_linked_sentence_is_read_and_teasers_are_not() {
    assert_reads(Html, "<p>FERRY<p><a href=/crew><b>CREW</b></a><p>FARES", &ARTICLE);
    let teaser = "<a href=/more>STRAY</a>";
    for teasers in
        [format!("<p>{teaser}<p>{teaser}"), format!("<ul><li>{teaser}</ul>"), format!("<p><b>Read:</b> {teaser}")]
    {
        assert_reads(Html, &format!("{TEXT}{teasers}"), &ARTICLE);
    }
}
