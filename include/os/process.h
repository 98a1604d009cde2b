/* Settings for the whole process: its signals and its heap. */
#pragma once

/* To be called once, before anything else. */
void process_prepare(void);
