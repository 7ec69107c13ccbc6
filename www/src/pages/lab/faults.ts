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
 start_27_workers();
-/* surely long enough */
-usleep(1000);
+for (i = 0; i < 27; i++)
+  pthread_join(tid[i], NULL);
 print_summary(valid);`,
  },
  "no-lock": {
    name: "No lock",
    claim: "Workers print their lines in pieces, and the report is torn.",
    code: `
 /* each worker */
-/* no lock */
+pthread_mutex_lock(&output);
 printf("%lx ", pthread_self());
 usleep(delay);
 printf("TRow: %d, ...", ...);
 usleep(delay);
 printf("%s!\\n", verdict);
-/* no unlock */
+pthread_mutex_unlock(&output);`,
  },
  "lost-update": {
    name: "Lost update",
    claim: "Workers count the valid regions by a read and a write, and the count ends below 27.",
    code: `
 /* each worker: count += ok */
-/* no lock */
+pthread_mutex_lock(&count_lock);
 int seen = count;
 usleep(delay);
 count = seen + ok;
-/* no unlock */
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
-pthread_create(&tid[i], NULL,
-               work, &arg);
-usleep(200); /* long enough? */
+args[i] = regions[i];
+pthread_create(&tid[i], NULL,
+               work, &args[i]);
+/* no need to sleep */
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
 /* all: report, and unlock */`,
  },
};

/** The lines of one side, and whether the other side lacks each. */
export function linesOf(fault: Fault, fixed: boolean): { text: string; differs: boolean }[] {
  const lines = FAULTS[fault].code.split("\n").slice(1);
  return lines
    .filter(([mark]) => mark !== (fixed ? "-" : "+"))
    .map((line) => ({ text: line.slice(1), differs: line[0] !== " " }));
}
