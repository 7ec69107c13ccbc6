/** Each fault as a student would have written it. src/lab/faults has the same in Rust, which is what runs. */

import type { Fault } from "../../engine/index.ts";

interface Lesson {
  name: string;
  /** What goes wrong. */
  claim: string;
  /** C. A line that starts with "-" is only in the faulty code, and one with "+" only in the cure. */
  code: string;
}

export const FAULTS: Record<Fault, Lesson> = {
  "no-join": {
    name: "No join",
    claim: "The parent sums up before its workers have written, and calls a valid grid invalid.",
    code: `
 /* worker i */
 usleep(delay);
 valid[i] = check(i);
 /* parent */
 for (i = 0; i < 27; i++) start(i);
-usleep(1000);  /* surely enough */
+for (i = 0; i < 27; i++)
+  pthread_join(tid[i], NULL);
 print_summary(valid);`,
  },
  "no-lock": {
    name: "No lock",
    claim: "Workers print their lines in pieces, and the report is torn.",
    code: `
 /* each worker */
+pthread_mutex_lock(&output);
 printf("%lx ", pthread_self());
 usleep(delay);
 printf("TRow: %d, ... ", top, ...);
 usleep(delay);
 printf("%s!\\n", verdict);
+pthread_mutex_unlock(&output);`,
  },
  "lost-update": {
    name: "Lost update",
    claim: "Workers count the valid regions by a read and a write, and the count ends below 27.",
    code: `
 /* each worker: count += ok, slowly */
+pthread_mutex_lock(&count_lock);
 int seen = count;
 usleep(delay);
 count = seen + ok;
+pthread_mutex_unlock(&count_lock);
 /* parent, after the joins */
 print_verdict(count == 27);`,
  },
  "shared-argument": {
    name: "Shared argument",
    claim: "The parent reuses one struct for all workers, so regions are checked twice or never.",
    code: `
 /* parent, for each i */
-arg = regions[i];
-pthread_create(&tid[i], 0, work, &arg);
-usleep(200);  /* surely enough */
+args[i] = regions[i];
+pthread_create(&tid[i], 0, work, &args[i]);
 /* work(struct region *mine) */
 usleep(delay);
 check(*mine);`,
  },
  deadlock: {
    name: "Deadlock",
    claim: "Two locks are taken in opposite orders, and two threads wait for each other for ever.",
    code: `
 /* a column or a subgrid */
 pthread_mutex_lock(&results);
 usleep(delay);
 pthread_mutex_lock(&output);
 /* a row */
-pthread_mutex_lock(&output);
+pthread_mutex_lock(&results);
 usleep(delay);
-pthread_mutex_lock(&results);
+pthread_mutex_lock(&output);
 /* then: store, print, unlock both */`,
  },
};

/** The lines of one side, and whether the other side lacks each. */
export function linesOf(fault: Fault, fixed: boolean): { text: string; differs: boolean }[] {
  const lines = FAULTS[fault].code.split("\n").slice(1);
  return lines
    .filter(([mark]) => mark !== (fixed ? "-" : "+"))
    .map((line) => ({ text: line.slice(1), differs: line[0] !== " " }));
}
