/* The two camps of a battle, and how a part of one stands. */
#pragma once

/* A camp is a side and its allies. They share a half-bound and the result. */
enum { CAMPS = 2, NO_CAMP = -1 };

typedef enum { DIVISION_STEADY, DIVISION_SHAKEN, DIVISION_BROKEN } DivisionState;
