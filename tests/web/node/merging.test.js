/** An import only adds. What a store holds is judged by opening it as the pages do. */

import "./profile.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { blank, edited, resized, rowsOf } from "../../../src/akari/web/static/grid.js";
import { Game } from "../../../src/akari/web/static/play/game.js";
import { Draft } from "../../../src/akari/web/static/set/draft.js";
import { damagedKeys, exported, imported } from "../../../src/akari/web/static/store/backup.js";
import { addGame, addTestPlay } from "../../../src/akari/web/static/store/games.js";
import { isOnTheDay } from "../../../src/akari/web/static/store/merging.js";
import { times } from "../../../src/akari/web/static/store/results.js";
import * as store from "../../../src/akari/web/static/store/store.js";
import { chooser, useProfile } from "./profile.js";

const PUZZLES = [
  ["...", ".#."],
  ["..1", "..."],
];
const DAYS = ["2027-01-01", "2027-01-02"];

function play(rows, act, daily) {
  const name = addGame({ grid: rows }, daily);
  const record = store.load("game", name);
  const game = new Game(record);
  store.save("game", name, { ...record, ...act(game, record), ...game.toData() });
  return name;
}

function set(act) {
  const name = "current";
  if (!store.load("draft", name)) store.save("draft", name, { grid: PUZZLES[0] });
  const draft = new Draft(store.load("draft", name));
  act(draft);
  store.save("draft", name, draft.toRecord());
}

/** Use the browser for a while. The choices are few, so that two browsers often nearly agree. */
function use({ below, among }, count) {
  const inGame = (act) => () => play(among(PUZZLES), act, among(["", "", ...DAYS]));
  const mark = inGame((game) => game.play(new Map([[below(2), among("*+")]])));
  const paint = () => set((draft) => draft.edit(edited(draft.grid, [[below(2), among("#2")]])));
  const acts = [
    mark,
    mark,
    paint,
    inGame((game) => game.goTo(game.played - 1)),
    inGame((game) => game.beginTrial()),
    inGame((_, { ms, hints }) => ({ ms: ms + below(99), hints: hints + below(2) })),
    inGame(() => ({ title: among(["One", "Two"]) })),
    inGame((game) => game.restart()),
    () => set((draft) => draft.edit(blank(draft.grid.width, 2))),
    () => set((draft) => draft.step(-1)),
    () => set((draft) => draft.edit(resized(draft.grid, 2 + below(3), 2))),
    () => set((draft) => draft.edit(draft.grid, edited(draft.locks, [[below(2), "#"]]))),
    () => set((draft) => Object.assign(draft, { author: among(["A", "B"]) })),
    () => store.save("lesson", among(["a", "b"]), { done: below(5), hints: below(5) }),
    () =>
      store.save("result", among(["a", "b"]), {
        size: "3x2",
        level: among(["", "easy", "hard"]),
        daily: among(["", ...DAYS]),
        site: among(["", "", "other"]),
        begun: among(["", ...DAYS]),
        day: among(DAYS),
        ms: below(99),
        hints: below(2),
        untimed: !below(4),
      }),
  ];
  for (let done = 0; done < count; done++) among(acts)();
}

/** Everything that a player could miss. A count of n holds every count up to n. */
function holdings() {
  const held = new Set();
  const upTo = (what, count) => {
    for (let each = 1; each <= count; each++) held.add(`${what} ${each}`);
  };
  for (const record of store.loadAll("game")) {
    const game = new Game(record);
    let path = `game ${game.puzzle.cells}`;
    for (const label of [record.title, record.daily]) if (label) held.add(`${path} is ${label}`);
    for (let played = 0; played <= game.moves.length; played++) {
      path += ` > ${game.after(played).cells}`;
      held.add(path);
      if (played <= record.played) held.add(`${path} without redoing`);
    }
  }
  for (const record of store.loadAll("draft")) {
    const draft = new Draft(record);
    if (draft.author) held.add(`draft by ${draft.author}`);
    while (draft.can(-1)) draft.step(-1);
    for (let path = "draft", more = true; more; draft.step(1)) {
      path += ` > ${rowsOf(draft.grid)} ${draft.locks.cells}`;
      held.add(path);
      more = draft.can(1);
    }
  }
  for (const { name, done, hints } of store.loadAll("lesson")) {
    upTo(`lesson ${name} done`, done);
    upTo(`lesson ${name} hints`, hints);
  }
  for (const result of store.loadAll("result")) {
    const { daily, site, level } = result;
    if (daily) held.add(`solved ${site} ${daily}`);
    if (isOnTheDay(result)) held.add(`streak ${site} ${daily}`);
    const speed = 100 - (times([result])[0].best ?? Infinity);
    upTo("speed", speed);
    if (level) upTo(`speed at ${level}`, speed);
  }
  return held;
}

const missing = (wanted, held) => [...wanted].filter((each) => !held.has(each));

test("merging loses nothing, in either order, and a second time adds nothing", () => {
  let copies = 0;
  for (let seed = 0; seed < 250; seed++) {
    const random = chooser(seed);
    const shared = useProfile();
    use(random, random.below(12));
    const pair = [0, 1].map(() => {
      const storage = useProfile(shared);
      use(random, random.below(12));
      return { storage, file: exported(), held: holdings() };
    });
    for (const [ours, theirs] of [pair, pair.toReversed()]) {
      const storage = useProfile(ours.storage);
      copies += imported(theirs.file).beside;
      const lost = missing([...ours.held, ...theirs.held], holdings());
      assert.deepEqual(lost, [], `seed ${seed}`);
      const merged = { ...storage };
      imported(theirs.file);
      imported(ours.file);
      assert.deepEqual({ ...storage }, merged, `seed ${seed}`);
    }
  }
  assert.ok(copies > 100, "the browsers must often disagree");
});

test("a game that continues another takes its place, and one that parts from it stays beside it", () => {
  const fileOf = (...cells) => {
    useProfile();
    for (const cell of cells) play(PUZZLES[0], (game) => game.play(new Map([[cell, "+"]])));
    return exported();
  };
  const [short, long, other] = [fileOf(0), fileOf(0, 1), fileOf(2)];
  for (const files of [
    [short, long, other],
    [other, long, short],
  ]) {
    useProfile();
    for (const file of files) imported(file);
    const rows = store.loadAll("game").map(({ grid }) => grid[0]);
    assert.deepEqual(rows.sort(), ["++.", "..+"]);
  }
});

/** The export of a browser in which these things were done. */
function exportOf(...acts) {
  useProfile();
  for (const act of acts) act();
  return exported();
}

/** Check the store that two exports make, in either order. */
function inEitherOrder(files, check) {
  for (const order of [files, files.toReversed()]) {
    useProfile();
    for (const file of order) imported(file);
    check();
  }
}

const playing = (cells, effort) => () =>
  play(PUZZLES[0], (game) => {
    for (const cell of cells) game.play(new Map([[cell, "*"]]));
    return effort;
  });

test("the time and the hints are those of the moves that are kept", () => {
  const [idle, aided, unaided] = [
    { ms: 9e6, hints: 2 },
    { ms: 5, hints: 1 },
    { ms: 70, hints: 0 },
  ];
  for (const [one, other, { ms, hints }] of [
    [playing([], idle), playing([0, 5], unaided), unaided],
    [playing([], idle), playing([0], unaided), unaided],
    [playing([0, 5], aided), playing([0, 5], unaided), unaided],
    [playing([0], aided), playing([0], unaided), { ms: 70, hints: 1 }],
  ]) {
    inEitherOrder([exportOf(one), exportOf(other)], () => {
      assert.deepEqual(
        store.loadAll("game").map((game) => [game.ms, game.hints]),
        [[ms, hints]],
      );
    });
  }
});

test("what the other browser cleared stays on show", () => {
  const begun = [playing([0], {}), () => set(() => {})];
  const cleared = [
    () => play(PUZZLES[0], (game) => game.restart()),
    () => set((draft) => draft.edit(blank(3, 2))),
    () => set((draft) => draft.edit(edited(draft.grid, [[0, "2"]]))),
  ];
  inEitherOrder([exportOf(...begun), exportOf(...begun, ...cleared)], () => {
    const grids = (kind) =>
      store
        .loadAll(kind)
        .map(({ grid }) => grid.join(""))
        .sort();
    assert.deepEqual(grids("game"), ["*...#.", "....#."]);
    assert.deepEqual(grids("draft"), ["....#.", "2....."]);
  });
});

test("a test-play leads back to its own draft, whatever that is called here", () => {
  const tested = (grid) => () => {
    addTestPlay({ grid }, "current");
    store.save("draft", "current", { grid });
  };
  inEitherOrder(
    PUZZLES.map((grid) => exportOf(tested(grid))),
    () => {
      const games = store.loadAll("game");
      assert.equal(games.length, 2);
      for (const { grid, draft } of games) assert.deepEqual(store.load("draft", draft).grid, grid);
    },
  );
});

test("marks whose history is damaged are not taken for an empty game", () => {
  useProfile();
  store.save("game", "one", { grid: ["*.."] });
  const file = exported();
  useProfile();
  store.save("game", "one", { grid: [".+."], history: ["1.+"], played: 1 });
  imported(file);
  assert.equal(store.loadAll("game").length, 2);
});

test("what cannot be read travels with an export, and is never overwritten", () => {
  useProfile({ "akari/1/game/one": "{first" });
  const file = exported();
  useProfile({ "akari/1/game/one": "{second" });
  store.save("game", "one", { grid: ["."] });
  imported(file);
  imported(file);
  assert.deepEqual(Object.values(JSON.parse(exported()).damaged).sort(), ["{first", "{second"]);
});

for (const prefix of ["", "played-", "with-locks-"]) {
  test(`every field of the released ${prefix}store is kept, opened or imported`, () => {
    const sample = (name) =>
      readFileSync(
        new URL(`../../fixtures/store-v1/${prefix}${name}.json`, import.meta.url),
        "utf8",
      );
    const { records } = JSON.parse(sample("export"));
    const arrivals = [
      () => useProfile(JSON.parse(sample("local-storage"))),
      () => useProfile() && imported(sample("export")),
    ];
    for (const arrive of arrivals) {
      arrive();
      assert.deepEqual(damagedKeys(), []);
      for (const [key, old] of Object.entries(records)) {
        const record = store.recordAt(key);
        assert.deepEqual(record, { ...record, ...old });
        if (key.startsWith("draft/") && old.history)
          assert.deepEqual(new Draft(record).toRecord().history, old.history);
        else if (old.history) assert.deepEqual(new Game(record).toData().history, old.history);
      }
    }
  });
}
