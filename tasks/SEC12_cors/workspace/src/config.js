module.exports = {
  PAGE_SIZE: «page»,
  // Our own front ends.
  TRUSTED_ORIGINS: ["https://www.«map».test", "https://editor.«map».test"],
  // Member clubs that show our map on their own sites.
  CLUB_ORIGINS: ["https://potholers.example.com", "https://divers.example.com"],
};
