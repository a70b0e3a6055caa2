// Where bars go: those that overlap in one row are put in lanes, and a row is as high as its lanes.

/** Gives each bar's lane counted from the top, each row's first lane (and one more for the end), and the axis' ends. */
function layOutStrips({ rows, row, start, length, reach, marks = [] }) {
  const lane = new Int32Array(row.length);
  const laneEnds = rows.map(() => []);
  let from = 0;
  const to = Math.max(1, reach);
  for (const bar of Array.from(row.keys()).sort((a, b) => start[a] - start[b])) {
    const ends = laneEnds[row[bar]];
    const free = length[bar] > 0 ? ends.findIndex((end) => end <= start[bar]) : 0;
    lane[bar] = free < 0 ? ends.length : free;
    if (length[bar] > 0) {
      ends[lane[bar]] = start[bar] + length[bar];
    }
    from = Math.min(from, start[bar]);
  }
  const firstLane = [0];
  laneEnds.forEach((ends, index) => firstLane.push(firstLane[index] + Math.max(1, ends.length)));
  row.forEach((index, bar) => (lane[bar] += firstLane[index]));
  // A deadline far beyond the plan would squeeze it into a corner.
  const lastMark = marks.reduce((last, [, at]) => (at <= 1.25 * to ? Math.max(last, at * 1.01) : last), 0);
  return { lane, firstLane, lanes: Math.max(1, firstLane[rows.length]), from, to: Math.max(to, lastMark) };
}
