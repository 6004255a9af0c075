<?xml version="1.0" encoding="UTF-8"?>
<!-- A small campaign for tests: two skeleton companies, who never miss a sighting or a radio call. -->
<scenario ruleset="company" title="The outpost" turns="6">
  <map width="192" height="96" square="24">
    <line terrain="road" points="0,90 191,90"/>
    <area terrain="orchard" name="Le Verger" points="50,30 70,46"/>
  </map>
  <rules>
    <set name="setup.rows" value="2"/>
    <set name="sight.moving" value="20"/>
    <set name="sight.still" value="20"/>
    <set name="battle.radius" value="1"/>
    <set name="battle.table-men" value="5"/>
    <set name="signal.on-board-make" value="20"/>
    <set name="signal.on-board-keep" value="20"/>
  </rules>
  <side id="us" name="US">
    <seat id="us" name="Able Company" nation="us" edge="south">
      <unit id="Able" name="Company" kind="company">
        <unit id="US-HQ" name="HQ" leader="Capt Reed" kind="hq"/>
        <unit id="US-CP" name="CP" kind="post"/>
      </unit>
    </seat>
    <seat id="us-1" name="1 Platoon" superior="us">
      <unit id="P1" name="1 Platoon" kind="platoon">
        <unit id="S11" name="1 Squad" leader="Sgt Novak" kind="squad"/>
      </unit>
    </seat>
    <seat id="us-2" name="2 Platoon" superior="us">
      <unit id="P2" name="2 Platoon" kind="platoon">
        <unit id="S21" name="1 Squad" leader="Sgt Kowal" kind="squad"/>
      </unit>
    </seat>
  </side>
  <side id="german" name="German">
    <seat id="german" name="5. Kompanie" nation="german" edge="north">
      <unit id="Kompanie" name="Company" kind="company">
        <unit id="DE-HQ" name="HQ" leader="Hptm Falk" kind="hq"/>
        <unit id="DE-CP" name="CP" kind="post"/>
        <unit id="Gr11" name="1 Squad" leader="Uffz Keller" kind="squad"/>
        <unit id="Gr12" name="2 Squad" leader="Uffz Lorenz" kind="squad"/>
      </unit>
    </seat>
  </side>
</scenario>
