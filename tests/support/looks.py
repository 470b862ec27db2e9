"""What can be measured of a page's look."""

from axe_playwright_python.base import AXE_SCRIPT

# The second theme changes colours alone, so only the rules about colour run again.
FINDINGS = """async (bothThemes) => {
  const root = document.documentElement;
  const { theme } = root.dataset;
  const found = root.scrollWidth > root.clientWidth ? [`${root.scrollWidth} px wide`] : [];
  const run = async (options) => {
    const lean = { resultTypes: ["violations"], preload: false };
    const { violations } = await axe.run({ ...lean, ...options });
    for (const { id, nodes } of violations) {
      found.push(`${id} (${root.dataset.theme}): ${nodes[0].html.slice(0, 200)}`);
    }
  };
  const isSerious = ({ impact }) => impact === "serious" || impact === "critical";
  const lesser = axe._audit.rules.filter((rule) => !isSerious(rule));
  await run({ rules: Object.fromEntries(lesser.map(({ id }) => [id, { enabled: false }])) });
  if (bothThemes) {
    root.dataset.theme = theme === "dark" ? "light" : "dark";
    await run({ runOnly: ["color-contrast", "link-in-text-block"] });
    root.dataset.theme = theme;
  }
  return found;
}"""


def findings(page, both_themes=False):
    """Sideways scrolling, and what axe finds serious."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"{AXE_SCRIPT};0")
    return page.evaluate(FINDINGS, both_themes)
