import { MarkdownPageEvent } from 'typedoc-plugin-markdown';

const entries = ['wumpus', 'cauldron', 'agents', 'testing'];
const importPath = (module) => (module === 'index' ? 'wumpus-cauldron' : `wumpus-cauldron/${module}`);

/** Removes what only repeats a signature: tables of type parameters, and the default arguments of `Game`. */
function compact(app) {
  app.renderer.on(MarkdownPageEvent.END, (page) => {
    page.contents = page.contents
      .replace(/^#+ Type Parameters\n\n\| Type Parameter (\| Default type )?\|\n(\|.*\n)+\n/gm, '')
      .replace(/Game<(Any)?GameState, Tagged, Tagged, unknown, unknown>/g, '$1Game')
      .replace(/^- \[(\w+)\]\(\1\.md\)$/gm, (_, module) => `- [${importPath(module)}](${module}.md)`)
      .replace(/^\*\*\*\n\n| +$/gm, '');
  });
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
  groupOrder: ['Functions', 'Variables', 'Classes', '*'],
  sort: ['source-order'],

  validation: { notDocumented: true, notExported: true, invalidLink: true },
  requiredToBeDocumented: ['Function', 'Variable', 'Class', 'Interface', 'TypeAlias'],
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
