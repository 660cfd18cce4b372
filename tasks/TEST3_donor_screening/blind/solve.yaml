format_version: 1
label: model-labelled
seed: 2
rules:
  last_day: birthday
  after_platelets: fortnight
  year: calendar
  second_test: mean
  short_month: last_day
executable: []
patch:
  tests/test_eligibility.py: |
    import calendar
    from datetime import date, timedelta as T
    from itertools import product, permutations
    from screening.eligibility import reasons
    from screening.records import Donation as G, Donor

    DAY = date(2025, 11, 20)
    def ask(day=DAY, born=date(1985,5,5), gifts=(), tattoos=(), hb=(150,)):
        return reasons(Donor("D1", born, tuple(gifts), tuple(tattoos)), list(hb), day)
    def when(c, code):
        return {code} if c else set()
    def days(a, n):
        return [a + T(i) for i in range(n)]

    def test_age():
        for year in (1983, 1984, 1985, 1986):
            for b in days(date(year,1,1), 366):
                if (b.month, b.day) == (2, 29):
                    continue
                for k in (-1, 0, 1):
                    assert ask(b.replace(year=b.year+17)+T(k), b) == when(k < 0, "AGE")
                    assert ask(b.replace(year=b.year+70)+T(k), b) == when(k > 0, "AGE")
        assert ask(born=date(2015,1,1)) == ask(born=date(1940,1,1)) == {"AGE"}

    def test_interval():
        for day in (DAY, date(2025,1,5), date(2024,3,5)):
            for kind, wait in (("whole",56),("platelets",14)):
                for n in range(1,70):
                    assert ask(day, gifts=[G(day-T(n),kind)]) == when(n < wait, "INTERVAL")
            for w, p in product((55,56,57,200),(13,14,15,100)):
                for gs in permutations([G(day-T(w)),G(day-T(p),"platelets"),G(day-T(600))]):
                    assert ask(day, gifts=gs) == when(w < 56 or p < 14, "INTERVAL")

    def test_yearly():
        for y in (2024, 2025):
            two = [G(date(y,4,1)),G(date(y,6,1))]
            for day in (date(y,10,1),date(y,12,31)):
                assert ask(day,gifts=two) == set()
                for g, no in ((G(date(y,1,1)),1),(G(date(y-1,12,31)),0),(G(date(y,1,1),"platelets"),0)):
                    for gs in permutations(two+[g]):
                        assert ask(day,gifts=gs) == when(no,"YEARLY")
            three = two+[G(date(y,8,1))]
            assert ask(date(y,12,31),gifts=three) == {"YEARLY"}
            assert ask(date(y,12,31),gifts=three+[G(date(y,1,5))]) == {"YEARLY"}
            assert ask(date(y+1,1,1),gifts=three) == set()

    def test_level():
        for a in range(120,150):
            assert ask(hb=[a]) == when(a<135,"HAEMOGLOBIN")
            for b in range(120,150):
                assert ask(hb=[a,b]) == when(a+b<270,"HAEMOGLOBIN")

    def test_tattoo():
        for t in days(date(2023,1,1),800):
            y, m = divmod(t.year*12+t.month+3,12)
            end = date(y,m+1,min(t.day,calendar.monthrange(y,m+1)[1]))
            old = t-T(500)
            for k in (-1,0,1):
                for ts in ([t],[t,old],[old,t]):
                    assert ask(end+T(k),tattoos=ts) == when(k<0,"TATTOO")
            assert ask(t+T(1),tattoos=[t]) == {"TATTOO"}

    def test_every_reason():
        for a,i,y,h,t in product((0,1,2),*[(0,1)]*4):
            gs = [G(date(2025,m,1)) for m in (1,4,7)]*y+[G(DAY-T(3),"platelets")]*i
            born = date((1985,1950,2010)[a],5,5)
            assert ask(born=born,gifts=gs,hb=[135-h],tattoos=[DAY-T(9)]*t) == {c for c,on in zip("AGE INTERVAL YEARLY HAEMOGLOBIN TATTOO".split(),(a,i,y,h,t)) if on}
