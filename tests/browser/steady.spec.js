// Nothing moves under the pointer, and nothing happens out of sight.

import { FIVE, button, expect, expectLink, marked, regionsLink, said, square, stones, test, toggle } from "./support/fixtures.js";

const CONTROLS = ".game:not([hidden]) :is(button, input, select, textarea)";
const SEVERAL = ["AAAAA", "BBBBB", "CCCCC", "DDDDD", "EEEEE"];

/** Runs in the browser. The controls of the open game, each with a name that outlasts a press. */
function survey(selector) {
  const controls = [...globalThis.document.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
  // One square, one pick and one colour stand for the rest.
  const groupOf = (one) => one.closest("[role=grid], #move-list, #brush");
  const isSample = (one) => !groupOf(one) || one === controls.filter((other) => groupOf(other) === groupOf(one)).at(-1);
  return controls.filter(isSample).map((one) => {
    const name = groupOf(one)?.id || one.id || (one.name ? `${one.name}=${one.value}` : `${one.form.id} button`);
    const place = (groupOf(one)?.closest(".wood") ?? groupOf(one) ?? one).getBoundingClientRect();
    one.dataset.name = name;
    const canPress = one.ariaDisabled !== "true" && !(one.type === "radio" && one.checked);
    return { name, canPress, box: [place.x, place.y, place.width, place.height].map(Math.round).join() };
  });
}

/** Runs in the browser. What should be in sight, and is not. */
function outOfSight() {
  const { document, innerHeight } = globalThis;
  const game = document.querySelector(".game:not([hidden])");
  const table = game.querySelector(".table").getBoundingClientRect();
  const isCovered = (box) => box.top < table.bottom - 1 && box.left < table.right;
  const faults = [...game.querySelectorAll(".status, .note, .scroller:has(.hintQueen, .hintCross, .toBlame)")].filter(
    (one) => one.scrollHeight > one.clientHeight + 1,
  );
  const complaints = [...game.querySelectorAll(".complaint:not(:empty)")].filter((one) => {
    const box = one.getBoundingClientRect();
    const isAnswer = one.closest(".card").contains(document.activeElement) && document.activeElement.type === "submit";
    return isAnswer && (isCovered(box) || box.bottom > innerHeight + 1) && !game.querySelector(".status").innerText.includes(one.innerText);
  });
  const isTableOut = table.top < -1 || table.bottom > innerHeight + 1;
  return [...(isTableOut ? ["the table"] : []), ...[...faults, ...complaints].map((one) => one.id || one.className)];
}

/** Each has the controls that can never be pressed in it. */
const SCENES = {
  Zhangqi: { link: "#zhangqi?numbers=1,2,3,4,5,6,7,8,9&moves=5,1,2&redo=3,4", text: "5 1 2", idle: [] },
  "an N-Queens puzzle": { link: "#queens?daily=on", idle: [] },
  "an N-Queens board": { link: "#queens?n=8&queens=0-0", text: "1Q2/3Q/Q3/2Q1", idle: ["cancel-count"] },
  "a region puzzle": { link: regionsLink(FIVE), text: SEVERAL.join("\n"), idle: [] },
  "the editor": { link: regionsLink(SEVERAL, "&make=on"), text: FIVE.join("\n"), idle: ["fill"] },
};
/** In N-Queens, these replace the controls beneath them. */
const CHANGES_MODE = /-mode=|take-apart|play-draft/;

for (const viewport of [{ width: 360, height: 720 }, { width: 1280, height: 720 }]) {
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ viewport });

    for (const [scene, { link, text, idle }] of Object.entries(SCENES)) {
      test(`no control of ${scene} moves another, or acts out of sight`, async ({ page, network, browserName }) => {
        test.skip(browserName !== "chromium", "It is slow, and the layout is the same in either browser.");
        page.on("filechooser", () => {});
        const controls = () => page.evaluate(survey, CONTROLS);
        const mode = () => page.locator(".game:not([hidden])").getAttribute("data-mode");
        const pressed = new Set();
        async function restart() {
          await page.goto(link);
          await expect(page.locator(".game:not([hidden]) .table")).toBeVisible();
          await network.settled();
        }
        await restart();
        const [firstMode, wanted] = [await mode(), (await controls()).map(({ name }) => name)];

        for (let isFresh = true; ; ) {
          // From the bottom up, so that Clear and New game come after the controls that need a game.
          const next = (await controls()).findLast(({ name, canPress }) => canPress && !pressed.has(name));
          if (!next && isFresh) break;
          isFresh = !next;
          if (!next) {
            await restart();
            continue;
          }
          pressed.add(next.name);
          const control = page.locator(`.game:not([hidden]) [data-name="${next.name}"]`).last();
          // At the window's edge, where an answer beneath it would be lost.
          const tag = await control.evaluate((one) => (one.closest(".table") || one.scrollIntoView({ block: "end" }), one.localName));
          const before = await controls();
          if (tag === "select") await control.selectOption("9");
          else if (tag === "textarea") await control.fill(text);
          else {
            const { x, y, width, height } = await control.boundingBox();
            // Previous needs a second solution to step back from.
            await page.mouse.click(x + width / 2, y + height / 2, { clickCount: next.name === "next" ? 2 : 1 });
          }
          await network.settled();

          const after = new Map((await controls()).map(({ name, box }) => [name, box]));
          const moved = before.filter(({ name, box }) => (after.get(name) ?? box) !== box).map(({ name }) => name);
          const isReplaced = CHANGES_MODE.test(next.name) && scene.includes("N-Queens");
          expect(isReplaced ? moved.filter((name) => name === next.name) : moved, `moved by ${next.name}`).toEqual([]);
          expect(await page.evaluate(outOfSight), `after ${next.name}`).toEqual([]);
          if ((await mode()) !== firstMode) await restart();
        }
        expect(wanted.filter((name) => !pressed.has(name) && !name.includes("=") && name !== "brush")).toEqual(idle);
      });
    }

    test("a double click does its first click's work, and nothing else", async ({ page }) => {
      await page.goto("#queens?n=4&queens=0-1");
      await button(page, "Hint").click();
      await button(page, "Do it").dblclick();
      await expectLink(page, /queens=0-1,1-3$/);

      await page.goto("#queens?n=4&puzzle=easy&given=0-1&blocked=0-1");
      await button(page, "Explore this board").dblclick();
      await expectLink(page, /^#queens\?n=4&blocked=0-1$/);
      await expect(said(page)).toContainText("Place 4");

      await page.goto(regionsLink(FIVE));
      await button(page, "Daily puzzle").dblclick();
      await expectLink(page, /day=.*map=[a-z]+$/);
    });

    test("Zhangqi's totals, board and step buttons are seen together", async ({ page }) => {
      await page.goto("#zhangqi?you=both&moves=2,40,39,11");
      await button(page, "One pick back").dblclick();
      await expect(stones(page)).toHaveCount(2);
      for (const part of ["#black-total", "#white-total", "#zhangqi-board", "#step-back"]) {
        await expect(page.locator(part)).toBeInViewport({ ratio: 1 });
      }
    });

    test("a large board fits, or shows where it scrolls, and a hint shows all of it", async ({ page }) => {
      await page.goto(`#queens?n=20&blocked=${[...Array(19).keys()].map((column) => `19-${column}`)}`);
      await expect(square(page, 20, 20)).toBeInViewport({ ratio: 0.9 });
      await toggle(page, "Larger squares").check();
      await expect(page.locator("#queens-wood")).toHaveAttribute("data-more", "right bottom");
      await expect(square(page, 20, 20)).not.toBeInViewport();
      await button(page, "Hint").click();
      await expect(marked(page, "hint: a queen goes here")).toBeInViewport({ ratio: 0.9 });
      await button(page, "Do it").click();
      await expect(page.locator("#queens-wood")).toHaveAttribute("data-more", "left top");
      await expect(marked(page, "queen")).toBeInViewport({ ratio: 0.9 });
    });
  });
}

test("on a screen too short to keep the board in view, the page goes to the answer", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 560 });
  await page.goto("#queens?n=8");
  await button(page, "Count the solutions").dblclick();
  await expect(page.getByText("92 solutions")).toBeInViewport({ ratio: 1 });
  await expectLink(page, /^#queens\?n=8$/);
});
