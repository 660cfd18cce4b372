roots:
  Navigation Root: {trusted_since: 2016}
  Wharf Root: {trusted_since: 2004}
  Basin Root: {trusted_since: 2021}
intermediates:
  towpath-1: {subject: Towpath CA, issuer: Navigation Root, not_before: 2019-03-01, not_after: «day["-1"]»}
  towpath-2: {subject: Towpath CA, issuer: Navigation Root, not_before: 2022-09-01, not_after: «day["900"]»}
  aqueduct-1: {subject: Aqueduct CA, issuer: Navigation Root, not_before: 2020-05-01, not_after: «day["20"]»}
  summit-1: {subject: Summit CA, issuer: Navigation Root, not_before: 2022-02-01, not_after: «day["400"]»}
  summit-2: {subject: Summit CA, issuer: Feeder CA, not_before: 2022-06-01, not_after: «day["3000"]»}
  summit-3: {subject: Summit CA, issuer: Wharf Root, not_before: 2018-01-01, not_after: «day["-1"]»}
  feeder-1: {subject: Feeder CA, issuer: Wharf Root, not_before: 2021-04-01, not_after: «day["500"]»}
  feeder-2: {subject: Feeder CA, issuer: Basin Root, not_before: 2022-04-01, not_after: «day["700"]»}
