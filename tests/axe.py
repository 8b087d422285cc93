"""What axe-core finds on a page of the site, in both colour schemes."""

from export import ROOT

_SOURCE = ROOT / "site" / "node_modules" / "axe-core" / "axe.min.js"
# Only colours change with the scheme, so the second run checks only them.
_FINDINGS = """async scope => {
    const { dataset } = document.body, scheme = dataset.mdColorScheme;
    const still = document.head.appendChild(document.createElement("style"));
    still.textContent = "*, ::before, ::after { transition: none !important }";
    const run = async options => {
        const quick = { resultTypes: ["violations"], selectors: false, preload: false };
        const { violations } = await axe.run(scope, { ...quick, ...options });
        return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
            .flatMap(({ id, nodes }) =>
                nodes.map(({ html }) => `${id}, ${dataset.mdColorScheme}: ${html.slice(0, 200)}`));
    };
    const found = await run();
    dataset.mdColorScheme = scheme === "slate" ? "default" : "slate";
    found.push(...await run({ runOnly: ["color-contrast", "link-in-text-block"] }));
    dataset.mdColorScheme = scheme;
    still.remove();
    return found;
}"""


def findings(page, scope="html"):
    """Those that are serious or critical."""
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=_SOURCE)
    return page.evaluate(_FINDINGS, scope)


def expect_accessible(page, scope="article"):
    """Nothing serious, and nothing wider than the window."""
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
    found = findings(page, scope)
    assert not found, "\n".join(found)
