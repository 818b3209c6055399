/** A source span and a target span of one sentence pair, a byte for each bound. Ends are exclusive. */
export class Box {
  @inline static of(sourceStart: i32, sourceEnd: i32, targetStart: i32, targetEnd: i32): u32 {
    return sourceStart | (sourceEnd << 8) | (targetStart << 16) | (targetEnd << 24);
  }

  @inline static sourceStart(box: u32): i32 {
    return box & 0xff;
  }

  @inline static sourceEnd(box: u32): i32 {
    return (box >> 8) & 0xff;
  }

  @inline static targetStart(box: u32): i32 {
    return (box >> 16) & 0xff;
  }

  @inline static targetEnd(box: u32): i32 {
    return box >> 24;
  }

  @inline static sourceLength(box: u32): i32 {
    return Box.sourceEnd(box) - Box.sourceStart(box);
  }

  @inline static targetLength(box: u32): i32 {
    return Box.targetEnd(box) - Box.targetStart(box);
  }
}
