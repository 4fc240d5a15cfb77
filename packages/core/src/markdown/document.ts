/** A body, ready to serve. */
export interface Document {
  /** Plain markdown whose links are inline and absolute. */
  text: string;
  /** Never empty. Each runs to the next heading of any level. */
  sections: Section[];
  /** Present once the document has been indexed, stored or searched. */
  passages?: Passages;
}

export interface Section {
  /** The heading's anchor on the site. */
  id: string;
  title: string;
  /** 0 for the text before the first heading, which has no anchor. */
  level: number;
  start: number;
  end: number;
}

/** The text in pieces that could each answer a question, with their terms, so that a search need not read them. */
export interface Passages {
  /** Each passage's offset in the text. A heading is a passage of its own. */
  starts: Uint32Array;
  /** For a passage that begins inside a code block, the offset of the block's opening line plus one. Otherwise 0. */
  fences: Uint32Array;
  /** Each passage's offset in `marks`, and where the last one ends. */
  firstMarks: Uint32Array;
  /** The low 16 bits of the id of each term, passage by passage. */
  marks: Uint16Array;
}
