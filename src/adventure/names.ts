const STANDS_ALONE = /^(the|an?|(mrs?|ms|dr|prof)\.?|miss|sir|madame?) /i;
const FULL_NAME = /^\p{Lu}\S* \p{Lu}/u;

/**
 * A thing as a sentence names it, such as `the lamp`. With no `article`, a name goes without
 * one if it starts with an article or a title, or if it is no item's and starts with two capitalised words.
 */
export function the(thing: { name: string; id?: string | undefined; article?: string | undefined }): string {
  const { name, id } = thing;
  const { article = STANDS_ALONE.test(name) || (!id && FULL_NAME.test(name)) ? '' : 'the' } = thing;
  return article ? `${article} ${name}` : name;
}
