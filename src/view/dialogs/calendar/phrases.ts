export const calendarPhrases = {
  calendar: 'Calendar',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  dayWon: 'won',
  dayWonLate: 'won late',
  dayBegun: 'unfinished',
  daysWon: 'Days won',
  todaysDeal: 'Today’s deal',
  calendarNote:
    'Every day has a winnable deal of {game}, and you can play any earlier one. A filled day was won in time. An outlined day was won late, and does not count for the streak.',
};
