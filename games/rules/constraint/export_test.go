package constraint

const RaceForTwo = raceForTwo
