// A tree of moves with comments and marks. It knows no rules. Its words are those of movetext.py.

const OPEN = "(";
const CLOSE = ")";
const COMMENT = "{";
const MARK = "$";

export class MoveNode {
  /** The main move comes first. @type {MoveNode[]} */
  children = [];
  /** @type {string[]} */
  comments = [];
  /** Before the first move of a variation. @type {string[]} */
  startingComments = [];
  /** PGN's numbers. @type {number[]} */
  marks = [];
  ply = 0;

  /** @param {MoveNode | null} parent @param {string} move */
  constructor(parent = null, move = "") {
    this.parent = parent;
    this.move = move;
    if (parent) this.ply = parent.ply + 1;
  }

  /** A new last child, even if one has that move already. @param {string} move */
  append(move) {
    const child = new MoveNode(this, move);
    this.children.push(child);
    return child;
  }

  /** The nodes from the first move to here. */
  path() {
    const nodes = [];
    for (let node = /** @type {MoveNode} */ (this); node.parent; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  moves() {
    return this.path().map(({ move }) => move);
  }

  /** The last node by the main moves. */
  end() {
    let node = /** @type {MoveNode} */ (this);
    while (node.children.length) node = node.children[0];
    return node;
  }

  /** The moves of this position's parent, this one among them. */
  get siblings() {
    return this.parent?.children ?? [this];
  }

  /** Where the way here leaves the main line: the first move of that variation. */
  departure() {
    return this.path().find((node) => node.siblings[0] !== node);
  }

  /** The first move of the line `step` places on at the last fork. @param {number} step */
  neighbour(step) {
    const fork = this.path()
      .reverse()
      .find(({ siblings }) => siblings.length > 1);
    return fork?.siblings[fork.siblings.indexOf(fork) + step];
  }

  /** Makes the way here the main line. */
  promote() {
    for (const node of this.path()) {
      node.siblings.unshift(...node.siblings.splice(node.siblings.indexOf(node), 1));
    }
  }

  remove() {
    this.siblings.splice(this.siblings.indexOf(this), 1);
  }

  /** This node and all below it, in an order that depends on the tree alone. */
  all() {
    const nodes = [/** @type {MoveNode} */ (this)];
    for (const node of nodes) nodes.push(...node.children);
    return nodes;
  }
}

/** The root of a tree whose words the back end has checked. @param {string[]} words */
export function treeOf(words) {
  const root = new MoveNode();
  /** @type {MoveNode[]} */
  const outer = [];
  /** Until a variation has its first move. @type {string[] | null} */
  let starting = null;
  let node = root;
  for (const word of words) {
    if (word === OPEN) {
      outer.push(node);
      [node, starting] = [node.parent ?? root, []];
    } else if (word === CLOSE) node = outer.pop() ?? root;
    else if (word.startsWith(COMMENT)) (starting ?? node.comments).push(word.slice(1));
    else if (word.startsWith(MARK)) node.marks.push(Number(word.slice(1)));
    else {
      node = node.append(word);
      [node.startingComments, starting] = [starting ?? [], null];
    }
  }
  return root;
}

/** Each node of the line that starts at `first`, with the variations that take its place. @param {MoveNode} first @returns {Generator<[MoveNode, MoveNode[]]>} */
export function* lineFrom(first) {
  yield [first, []];
  for (let node = first; node.children.length; node = node.children[0]) {
    yield [node.children[0], node.children.slice(1)];
  }
}

/** @param {MoveNode} first @returns {string[]} */
export function wordsOf(first) {
  const comments = (/** @type {string[]} */ texts) => texts.map((text) => COMMENT + text);
  return [...lineFrom(first)].flatMap(([node, variations]) => [
    ...comments(node.startingComments),
    ...(node.move ? [node.move] : []),
    ...node.marks.map((mark) => MARK + mark),
    ...comments(node.comments),
    ...variations.flatMap((variation) => [OPEN, ...wordsOf(variation), CLOSE]),
  ]);
}

/** Words as one text, for an address. @param {string[]} words */
export const joinWords = (words) =>
  words.map((word) => (word.startsWith(COMMENT) ? `${word.replace(/[\\}]/g, "\\$&")}}` : word)).join(" ");

/** @param {string} text */
export const splitWords = (text) =>
  [...text.matchAll(/\{((?:\\.|[^\\}])*)\}?|[()]|[^\s(){]+/gs)].map(([word, comment]) =>
    comment === undefined ? word : COMMENT + comment.replace(/\\(.)/gs, "$1"),
  );
