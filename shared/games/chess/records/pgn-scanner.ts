import { holdsMove } from './record.ts';

export type Token = 'word' | 'tag' | 'open' | 'close' | 'open-comment' | 'end';

/** In a file with a game on each line, a lost closing bracket must not take the moves into the tag. */
const TAG = /\[[ \t]*(\w+)\s*"((?:[^"\\\n]|\\.){0,4000})"(?:[ \t]*\]|.? (?=1\.|\[\w+ "))/uy;
/** A value with unescaped quotes and brackets in it, or wrapped onto the next line. */
const UNESCAPED_TAG = /\[(\w+) "((?:[^\n]|\n(?![[\n])){0,200}?")\]/y;
/** Unescaped, curly or missing quotes, or no closing bracket. */
const MISQUOTED_TAG =
  /\[[ \t]*(\w+)(?:[ \t]*["“”„']|[ \t]{1,9}(?=[^ \t][^[\]\n]{0,200}(?:"\]|\][ \t]*\n\[)))([^\]\n]*)\]?/y;
/** A line that would be a tag, but for an odd name or a lost opening bracket. */
const MISNAMED_TAG = /(\["?[^"\n]{1,40}|[^\w\s;%]?\w{1,40} )"(.{0,255}")\]$/muy;
const BRACKETED_TEXT = /\[[^[\]{\n]*\]|<[^>{\n<]{0,200}>/y;
/** A word holds spaces only in a result, and brackets only around a promotion's piece. */
const WORD =
  /\$\d*?(?=1-0|0-1|1\/2|\D|$)|\*(?:\d(?![\d.]))?|(?:1 [-–:] 0|0 [-–:] 1)(?!\S)|(?:1-0|0-1|1\/2-1\/2)(?=1\.)|[^\0- \s{}()[\];,$*]+(?:(?<=[18]=?)\([QRBN]\)[+#]?)?|./sy;
/** A semicolon that touches one move, and has nothing but another after it, parts them and starts no comment. */
const SEPARATOR = /(?<=\S); ?(?=(?:[KQRBN]?[a-h]?[1-8]?[-x]?[a-h][1-8]=?[QRBNqrbn]?|O-O(?:-O)?)[+#]? ?(?:;|$))/my;
const CLOSING_BRACE_NEXT = /[^{}]*\}/y;
const TAG_LINE = /\n[ \t]*\[\w+[ \t]+"/;

const unescaped = (value: string) => (value.includes('\\') ? value.replace(/\\(["\\])/g, '$1') : value);

/** Cuts PGN into tokens, passing over comments. Nothing is looked at more than a few times, whatever the input. */
export class PgnScanner {
  /** The word, or the tag's value. */
  text = '';
  tagName = '';
  line = 1;
  /** A blank line came since the token before. */
  afterBlankLine = false;

  private readonly source: string;
  private index = 0;
  private nextBrace = -1;
  private nextLineEnd = -1;

  constructor(source: string) {
    this.source = source;
  }

  next(): Token {
    const { source } = this;
    let isLineEmpty = false;
    this.afterBlankLine = false;
    this.moveTo(this.index);
    while (this.index < source.length) {
      const character = source.charAt(this.index);
      if (character === '\n') {
        this.afterBlankLine ||= isLineEmpty;
        isLineEmpty = true;
        this.moveTo(this.index + 1);
      } else if (character <= ' ' || character === ',' || character === '\u00a0') {
        this.index++;
      } else {
        const token = this.read(character, isLineEmpty || this.index === 0);
        if (token) return token;
        isLineEmpty = false;
      }
    }
    return 'end';
  }

  /** Whether the text after the present token matches a sticky pattern. */
  isFollowedBy(pattern: RegExp): boolean {
    pattern.lastIndex = this.index;
    return pattern.test(this.source);
  }

  private read(character: string, startsLine: boolean): Token | null {
    if (character === '{') return this.readComment();
    if ((character === '[' || startsLine) && this.readTag(startsLine)) return 'tag';
    if (character === '(' || character === ')') {
      this.index++;
      return character === '(' ? 'open' : 'close';
    }
    if (character === ';' && this.take(SEPARATOR)) return null;
    if (character === ';' || (startsLine && character === '%')) {
      this.index = this.find('\n', this.index);
      return null;
    }
    if ((character === '[' || character === '<') && this.take(BRACKETED_TEXT)) return null;
    const start = this.index;
    WORD.lastIndex = start;
    WORD.test(this.source);
    this.index = WORD.lastIndex;
    this.text = this.source.slice(start, this.index);
    return 'word';
  }

  private readTag(startsLine: boolean): boolean {
    const exact = this.take(TAG);
    const tag =
      exact ??
      (startsLine
        ? (this.take(UNESCAPED_TAG) ?? this.take(MISQUOTED_TAG) ?? this.take(MISNAMED_TAG))
        : this.take(MISQUOTED_TAG));
    if (!tag) return false;
    const [, name = '', value = ''] = tag;
    this.tagName = exact ? name : name.replace(/^\W"?/u, '').trim();
    this.text = exact
      ? unescaped(value)
      : value
          .trimEnd()
          .replace(/["“”']$/, '')
          .replaceAll('\n', ' ');
    return true;
  }

  /** A comment that nobody closed ends at the next game's tags, so that it spoils only its own game. */
  private readComment(): Token | null {
    const { source, index } = this;
    if (this.nextBrace < index) this.nextBrace = this.find('}', index);
    const isClosed = this.nextBrace < source.length;
    const body = source.slice(index + 1, this.nextBrace);
    const tags = this.nextBrace > this.nextLineEnd ? body.search(TAG_LINE) : -1;
    if (isClosed && (tags < 0 || !body.includes('{', tags))) {
      this.index = this.nextBrace + 1;
      if (!this.hasLostItsBrace(body)) {
        this.moveTo(this.index);
        return null;
      }
      this.text = source.slice(index, this.index);
      return 'open-comment';
    }
    this.index = tags < 0 ? source.length : index + 1 + tags;
    this.text = source.slice(index, this.index);
    return 'open-comment';
  }

  /** A comment that runs over a move, or the end of one, and on into another comment, with no second brace to close it. */
  private hasLostItsBrace(body: string): boolean {
    const inner = body.lastIndexOf('{');
    if (inner < 0) return false;
    return (holdsMove(body.slice(0, inner)) || /^[1-8]\W/.test(body)) && !this.isFollowedBy(CLOSING_BRACE_NEXT);
  }

  private take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.index;
    const match = pattern.exec(this.source);
    if (match) this.index = pattern.lastIndex;
    return match;
  }

  private find(character: string, from: number): number {
    const found = this.source.indexOf(character, from);
    return found < 0 ? this.source.length : found;
  }

  private moveTo(index: number): void {
    if (this.nextLineEnd < 0) this.nextLineEnd = this.find('\n', 0);
    for (; this.nextLineEnd < index; this.nextLineEnd = this.find('\n', this.nextLineEnd + 1)) this.line++;
    this.index = index;
  }
}
