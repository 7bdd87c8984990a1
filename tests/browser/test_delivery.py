"""The site plays wherever it is put, and so does the one-file build."""

import shutil

from playwright.sync_api import expect

from tests.browser.driving import QUICK, current_save, next_stop, visit
from tests.browser.zandari_driving import play_turn
from tools.site import Site

DEAL = "#/zandari?players=2&seed=picnic"


def plays_and_resumes(page):
    next_stop(page)
    play_turn(page)
    next_stop(page)
    moves = current_save(page)["moves"]
    page.reload()
    next_stop(page)
    play_turn(page)
    return current_save(page)["moves"][: len(moves)] == moves


def test_the_site_zipped_and_unpacked_plays_from_any_sub_path(dist, page, tmp_path):
    archive = shutil.make_archive(tmp_path / "site", "zip", dist)
    shutil.unpack_archive(archive, tmp_path / "served/our games/café")
    with Site(tmp_path / "served") as site:
        visit(page, site, f"our games/café/index.html{DEAL}")
        assert plays_and_resumes(page)


def test_the_one_file_build_is_downloaded_and_plays_and_saves_with_no_server(site, page, tmp_path):
    page.goto(site.url)
    with page.expect_download() as download:
        page.get_by_role("link", name="Download as one file").click()
    copy = tmp_path / "My games" / download.value.suggested_filename
    download.value.save_as(copy)
    site.stop()

    files_read = set()
    page.on("request", lambda request: request.url.startswith("file:") and files_read.add(request.url))
    page.goto(copy.as_uri())
    page.evaluate("(quick) => localStorage.setItem('cardtable.settings', JSON.stringify(quick))", QUICK)
    page.reload()
    page.goto(copy.as_uri() + DEAL)
    assert plays_and_resumes(page)
    assert {url.split("#")[0] for url in files_read} == {copy.as_uri()}

    page.goto(copy.as_uri() + "#/")
    expect(page.get_by_role("link", name="Download as one file")).to_be_hidden()
    with page.expect_popup() as credits:
        page.get_by_role("link", name="Credits").click()
    expect(credits.value.locator("body")).to_contain_text("Adrian Kennard")


def test_a_damaged_one_file_build_says_so(dist, page, tmp_path):
    whole = (dist / "cardtable.html").read_bytes()
    (tmp_path / "cut.html").write_bytes(whole[: len(whole) * 2 // 3])
    page.goto((tmp_path / "cut.html").as_uri())
    expect(page.get_by_text("Please download it again")).to_be_visible()
