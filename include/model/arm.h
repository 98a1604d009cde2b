/* The three arms. */
#pragma once

typedef enum { ARM_INFANTRY, ARM_CAVALRY, ARM_ARTILLERY } Arm;
