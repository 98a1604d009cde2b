/* Where a place is, as atlases, web maps and spreadsheets write it. */
#pragma once

#include "model/shape.h"

typedef enum { LATITUDE, LONGITUDE } Axis;

/* As in 38.65, -78,16, 78.16 W or 38°55'12"N. North and east are above 0. */
bool coordinates_read_degrees(const char *text, Axis axis, double *degrees);

/* A latitude and then a longitude in one text, as x east and y north. */
bool coordinates_read_pair(const char *text, Point *degrees);

/* A column and row from 1, as in 0812; or 812, from a spreadsheet that has dropped the 0. */
bool coordinates_read_hex(const char *text, Point *hex);

/* The same as a point of a scenario, which may also be given as in x8.5 y12. */
bool coordinates_read_grid(const char *text, Point *point);

double coordinates_kilometres(Point degrees, Point other);
