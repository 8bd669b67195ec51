import { runSql } from './run-sql.ts';

/** Five stars for the wave Deep sleep, from each of this many new members of a server process. */
export function addRatings(server, count) {
  for (let at = 1; at <= count; at += 1) {
    runSql(
      server,
      `insert into users (id, email, name, password_hash, role, demo, created_at)
        values ('rater${at}', 'rater${at}@example.test', 'Rater ${at}', '', 'member', 0, 0);
      insert into ratings
        (id, user_id, entity_name, entity_id, rating, description, created_at, updated_at)
        values ('rating${at}', 'rater${at}', 'wave', 'deep-sleep', 5, 'Review ${at}', 0, ${at})`,
    );
  }
}
