// Protobuf's wire format. Each field is a tag, the varint of its number << 3 | its wire type, and then a value.
import { ByteCursor } from "@pj/format-kit";

// The low three bits of a tag.
export const VARINT = 0;
export const FIXED64 = 1;
export const LENGTH = 2;
export const START_GROUP = 3;
const END_GROUP = 4;
export const FIXED32 = 5;

/** A cursor that also knows Protobuf's fields. Its `end` is that of the innermost part being read. */
export class WireReader extends ByteCursor {
  tag(): number {
    const tag = this.varint();
    if (tag < 8 || tag >= 2 ** 32) throw this.fault("a field has an impossible number");
    return tag;
  }

  /** Reads a length, and confines reading to that many bytes. Gives the `end` to restore afterwards. */
  narrow(): number {
    const outerEnd = this.end;
    const start = this.skip(this.varint());
    this.end = this.offset;
    this.offset = start;
    return outerEnd;
  }

  /** Steps over the value that follows a tag. */
  skipField(tag: number): void {
    const wireType = tag & 7;
    if (wireType === VARINT) this.varint();
    else if (wireType === FIXED64) this.skip(8);
    else if (wireType === FIXED32) this.skip(4);
    else if (wireType === LENGTH) this.skip(this.varint());
    else if (wireType !== START_GROUP) throw this.fault(`a field has the unexpected wire type ${wireType}`);
    else {
      this.enter();
      for (let inner = this.tag(); inner !== endOfGroup(tag); inner = this.tag()) this.skipField(inner);
      this.leave();
    }
  }
}

/** The tag that closes the group which `tag` opens. */
export function endOfGroup(tag: number): number {
  return tag - START_GROUP + END_GROUP;
}
