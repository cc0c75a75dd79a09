import { MarkdownPageEvent } from 'typedoc-plugin-markdown';

const entries = ['wumpus', 'cauldron', 'agents', 'testing', 'host'];
const importPath = (module) => (module === 'index' ? 'wumpus-cauldron' : `wumpus-cauldron/${module}`);

// TypeDoc expands these aliases in the fields of an interface, where their names are easier to read.
const aliases = {
  '`ReturnType`\\<`G`\\[`"evolve"`\\]\\>': '`StateOf<G>`',
  '`ReturnType`\\<`G`\\[`"evolveView"`\\]\\>': '`ViewOf<G>`',
  '`Exclude`\\<`Parameters`\\<`G`\\[`"start"`\\]\\>\\[`1`\\], `undefined`\\>': '`OptionsOf<G>`',
  '`Exclude`\\<`Parameters`\\<`G`\\[`"start"`\\]\\>\\[`1`\\]\\>': '`OptionsOf<G>`',
  '`state` | `ReturnType` |': '`state` | `StateOf<G>` |',
};

/** Shortens types, removes the sections that only repeat a signature, and names each entry point as it is imported. */
function compact(app) {
  app.renderer.on(MarkdownPageEvent.END, (page) => {
    page.contents = Object.entries(aliases)
      .reduce((text, [expanded, alias]) => text.replaceAll(expanded, alias), page.contents)
      // The rules' `Without<Event, Type>`, in a signature and then in a table.
      .replace(/NoInfer<\[Event\] extends[^?]+\? Event : (Exclude<[^>]+>)>/g, '$1')
      .replace(/`NoInfer`\\<\\\[`Event`\\\] \*extends\*[^?]+\? `Event` : (`Exclude`\\<[^>]+>)\\>/g, '$1')
      .replace(/^#+ Type Parameters\n\n\| Type Parameter (\| Default type )?\|\n(\|.*\n)+\n/gm, '')
      .replace(/^#+ Parameters\n\n\| Parameter \| Type \|\n(\|.*\n)+\n/gm, '')
      .replace(/^\*\*\*\n\n| +$/gm, '')
      .replace(/^#+ Returns\n\n.*[`)>\]]\n\n(?=#)/gm, '')
      .replace(/^- \[(\w+)\]\(\1\.md\)$/gm, (_, module) => `- [${importPath(module)}](${module}.md)`)
      .replace(/(?<!\]\()docs\/(\w+\.md)/g, '[$1](../$1)')
      // These only steer inference.
      .replace(/`KeepLiterals`\\<(`\w+`)\\>/g, '$1')
      .replace(/`NoInfer`\\<\(\.\.\.`values`: \\\[(.*?)\\\]\) => (.*?)\\> \|/g, '($1) => $2 |');
    page.contents = withContents(page.contents);
  });
}

/** Lists a page's exports under its title, and points links at the anchors that GitHub gives, as `Timeline` and `timeline` clash. */
function withContents(text) {
  const [anchors, counts] = [new Map(), new Map()];
  for (const [, level, title] of text.matchAll(/^(#+) (.*)/gm)) {
    const slug = title.toLowerCase().replace(/[^\w -]/g, '');
    const count = counts.get(slug) ?? 0;
    counts.set(slug, count + 1);
    if (level === '###') anchors.set(title.replace('()', ''), count > 0 ? `${slug}-${count}` : slug);
  }
  const link = (name) => `[\`${name}\`](#${anchors.get(name)})`;
  const contents = [...anchors.keys()].sort((a, b) => a.localeCompare(b, 'en')).map(link);
  return text
    .replace(/\[`(\w+)`\]\(#[\w-]+\)/g, (old, name) => (anchors.has(name) ? link(name) : old))
    .replace(/^# .*\n/, (title) => (contents.length > 0 ? `${title}\n${contents.join(',\n')}\n` : title));
}

export default {
  plugin: ['typedoc-plugin-markdown', compact],
  entryPoints: ['src/index.ts', ...entries.map((entry) => `src/${entry}/index.ts`)],
  sortEntryPoints: false,
  out: 'docs/reference',
  name: 'API reference',
  readme: 'none',
  router: 'module',
  pageTitleTemplates: { module: ({ rawName }) => importPath(rawName) },
  groupOrder: ['Functions', 'Variables', 'Classes', 'Properties', '*'],
  sort: ['source-order'],

  validation: { notDocumented: true, notExported: true, invalidLink: true },
  requiredToBeDocumented: ['Function', 'Variable', 'Class', 'Interface', 'TypeAlias'],
  // An export with no TSDoc, or a signature that names a new unexported type, fails the run.
  treatWarningsAsErrors: true,
  intentionallyNotExported: [
    // These only steer inference.
    ...['Given', 'KeepLiterals', 'InlineAgent', 'ViewWith', 'PutStateBeforeTheRulesThatReadIt'],
    // docs/logs.md, house-rules.md, games.md, worlds.md and testing.md describe these, and `EventOf` and its like name them.
    ...['PlayEntry', 'Extension', 'HuntEvent', 'GameOf', 'FetchingCommand', 'FetchingEvent', 'RuleEvent'],
    ...['ItemScenery', 'Character', 'Effects', 'Exit', 'Conditional', 'Interval', 'Viewers'],
  ],
  // `npm run typecheck` does that.
  skipErrorChecking: true,

  disableSources: true,
  excludeExternals: true,
  excludeInternal: true,
  hidePageHeader: true,
  hideBreadcrumbs: true,
  useCodeBlocks: true,
  expandParameters: true,
  expandObjects: true,
  parametersFormat: 'table',
  interfacePropertiesFormat: 'table',
  classPropertiesFormat: 'table',
  typeAliasPropertiesFormat: 'table',
  typeDeclarationFormat: 'table',
  propertyMembersFormat: 'table',
  typeDeclarationVisibility: 'compact',
  tableColumnSettings: { hideDefaults: true, hideInherited: true, hideModifiers: true, hideOverrides: true },
};
