/** The bar over every page: the sections, the way to a screenshot, and the settings or the menu. */

import { screenshotButton } from "./opening.js";
import { lessonLink } from "./routes.js";
import { showKeys, showSettings } from "./settings.js";
import { site } from "./site.js";
import { fill, h } from "./ui/dom.js";
import { iconButton, tool } from "./ui/icons.js";
import { showMenu } from "./ui/menu.js";

const showRules = () => location.assign(lessonLink("start"));

const otherTools = () =>
  h(
    "div",
    { class: "tools" },
    tool("question", "How to play", showRules),
    tool("keys", "Controls", showKeys),
    tool("settings", "Settings", showSettings),
  );

export function menuButton() {
  const opener = iconButton("menu", "Menu", () =>
    showMenu(site.embedded ? ["main"] : ["main", "header"], otherTools()),
  );
  opener.classList.add("menu-button");
  return opener;
}

export function fillHeader() {
  fill(
    /** @type {HTMLElement} */ (document.getElementById("extras")),
    screenshotButton(),
    h(
      "div",
      { class: "roomy" },
      iconButton("question", "How to play", showRules),
      iconButton("keys", "Controls", showKeys),
      iconButton("settings", "Settings", showSettings),
    ),
    menuButton(),
  );
}

/** @param {string} section The first part of the address. */
export function markSection(section) {
  const current = section === "learn" || section === "set" ? section : "play";
  for (const link of document.querySelectorAll("[data-section]")) {
    link.ariaCurrent = link.getAttribute("data-section") === current ? "page" : null;
  }
}
