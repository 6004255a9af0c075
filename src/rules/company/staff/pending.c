#include "rules/company/staff/staff.h"

#define WEAK __attribute__((weak))
#pragma GCC diagnostic ignored "-Wunused-parameter"
WEAK bool company_check(const View *view, const Order *order, const Order *earlier, Fault *fault)
{
    return true;
}
WEAK bool company_acts_with_formation(const View *view, const Unit *member, const Order *order)
{
    return member->presence != MEMBER;
}
WEAK bool company_may_call(const View *view, Id side)
{
    return side == view->seat->side;
}
WEAK void company_command(const View *view, GPtrArray *orders)
{
}
WEAK Appearance company_appear(const void *state)
{
    return (Appearance){"infantry", .what = "men"};
}
WEAK void company_comment(const View *view, Commentary *commentary)
{
    commentary->headline = g_strdup("News.");
}
