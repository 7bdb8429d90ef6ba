// What every page does with scripts: the theme toggle, and following the reader in the contents.

const THEME_KEY = "fortyfive.v1.theme";
const root = document.documentElement;
const systemDark = matchMedia("(prefers-color-scheme: dark)");
const toggle = document.querySelector(".theme-toggle");

const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : systemDark.matches);

function labelToggle() {
  const label = `Switch to the ${isDark() ? "light" : "dark"} theme`;
  toggle?.setAttribute("aria-label", label);
  toggle?.setAttribute("title", label);
}

/** Choosing what the system already shows forgets the choice, so the page follows it again. */
function switchTheme() {
  const theme = isDark() ? "light" : "dark";
  const followsSystem = (theme === "dark") === systemDark.matches;
  if (followsSystem) delete root.dataset.theme;
  else root.dataset.theme = theme;
  labelToggle();
  try {
    if (followsSystem) localStorage.removeItem(THEME_KEY);
    else localStorage.setItem(THEME_KEY, theme);
  } catch {
    // With storage blocked, the choice lasts for this page.
  }
}

/** @param {HTMLAnchorElement[]} links */
function markCurrentHeading(links) {
  const current = links.findLast((link) => {
    const heading = document.getElementById(decodeURIComponent(link.hash.slice(1)));
    return heading && heading.getBoundingClientRect().top < innerHeight / 3;
  });
  for (const link of links) {
    if (link === current) link.setAttribute("aria-current", "location");
    else link.removeAttribute("aria-current");
  }
}

toggle?.addEventListener("click", switchTheme);
systemDark.addEventListener("change", labelToggle);
labelToggle();

const contents = [...(document.querySelector("nav.toc")?.querySelectorAll("a") ?? [])];
if (contents.length > 0) addEventListener("scroll", () => markCurrentHeading(contents));
