/* What the firmware provides. */
#ifndef MACHINE_H
#define MACHINE_H

void machine_laser_on(int job_id);
void machine_laser_off(void);
void machine_fan(int on);
void machine_park(void);

/* Writes a job to flash. The firmware submits saved jobs again at the next start. */
void machine_save(int job_id, int passes, int pass_seconds);

/* Reads the materials table again. Not while the laser is on. */
void machine_reload(void);

/* Ends the process. */
void machine_exit(int code);

#endif
