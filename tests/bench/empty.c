/* Linked with the program's libraries, to time their start-up alone. */
int main(void)
{
    return 0;
}
