/** SQL that adds `count` copies of a SQLite database's first room, under ids of their own. */
export const copiesOfFirstRoom = (count: number): string => `
  WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})
  INSERT INTO rooms SELECT printf('%020d', n), revision, written, state
  FROM numbers, (SELECT * FROM rooms LIMIT 1)`;
