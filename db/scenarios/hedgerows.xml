<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented stretch of the Normandy bocage in 1944. The Americans hold the south. -->
<scenario ruleset="company" title="Fifteen days in the hedgerows" turns="30">
  <briefing>
    Normandy, July 1944. The front has stopped, and two rifle companies face each other across a
    mile of hedges. Neither knows where the other has his command post.
  </briefing>

  <map width="288" height="432" square="24">
    <line terrain="road" points="132,0 132,431"/>
    <line terrain="road" points="0,60 287,60"/>
    <line terrain="road" points="0,372 287,372"/>
  </map>

  <side id="us" name="US">
    <seat id="us" name="Able Company" nation="us" edge="south">
      <unit id="Able" name="Company" kind="company">
        <unit id="US-HQ" name="HQ" leader="Capt Reed" kind="hq"/>
        <unit id="US-CP" name="CP" kind="post"/>
        <unit id="US-Train" name="Train" leader="Sgt Mulcahy" kind="train"/>
        <unit id="Jeep1" kind="jeep"/>
        <unit id="Jeep2" kind="jeep"/>
        <unit id="Truck1" kind="truck"/>
        <unit id="P4" name="Weapons" kind="platoon">
          <unit id="P4HQ" name="Weapons HQ" leader="Lt Sayre" kind="platoon-hq" full="6"/>
          <unit id="US-Mortars" name="Mortars" kind="section">
            <unit id="M1" name="Mortar 1" leader="Sgt Tolliver" kind="mortar"/>
            <unit id="M2" name="Mortar 2" leader="Cpl Bascom" kind="mortar"/>
            <unit id="M3" name="Mortar 3" leader="Cpl Haskell" kind="mortar" full="5"/>
          </unit>
          <unit id="US-MGs" name="Machine guns" kind="section">
            <unit id="MG1" leader="Sgt Rourke" kind="machine-gun"/>
            <unit id="MG2" leader="Cpl Delgado" kind="machine-gun"/>
          </unit>
        </unit>
      </unit>
    </seat>
    <seat id="us-1" name="1 Platoon" superior="us">
      <unit id="P1" name="1 Platoon" kind="platoon">
        <unit id="P1HQ" name="1 Platoon HQ" leader="Lt Abbott" kind="platoon-hq"/>
        <unit id="S11" name="1 Squad" leader="Sgt Novak" kind="squad"/>
        <unit id="S12" name="2 Squad" leader="Sgt Pruitt" kind="squad"/>
        <unit id="S13" name="3 Squad" leader="Sgt Lamar" kind="squad"/>
      </unit>
    </seat>
    <seat id="us-2" name="2 Platoon" superior="us">
      <unit id="P2" name="2 Platoon" kind="platoon">
        <unit id="P2HQ" name="2 Platoon HQ" leader="Lt Hale" kind="platoon-hq"/>
        <unit id="S21" name="1 Squad" leader="Sgt Kowal" kind="squad"/>
        <unit id="S22" name="2 Squad" leader="Sgt Diaz" kind="squad"/>
        <unit id="S23" name="3 Squad" leader="Sgt Boone" kind="squad"/>
      </unit>
    </seat>
    <seat id="us-3" name="3 Platoon" superior="us">
      <unit id="P3" name="3 Platoon" kind="platoon">
        <unit id="P3HQ" name="3 Platoon HQ" leader="Lt Whitlock" kind="platoon-hq"/>
        <unit id="S31" name="1 Squad" leader="Sgt Ferris" kind="squad"/>
        <unit id="S32" name="2 Squad" leader="Sgt Yancey" kind="squad"/>
        <unit id="S33" name="3 Squad" leader="Sgt Olsen" kind="squad"/>
      </unit>
    </seat>
  </side>

  <side id="german" name="German">
    <seat id="german" name="5. Kompanie" nation="german" edge="north">
      <unit id="Kompanie" name="Company" kind="company">
        <unit id="DE-HQ" name="HQ" leader="Hptm Falk" kind="hq"/>
        <unit id="DE-CP" name="CP" kind="post"/>
        <unit id="DE-Train" name="Train" leader="Fw Grabner" kind="train"/>
        <unit id="Car1" kind="jeep"/>
        <unit id="Car2" kind="jeep"/>
        <unit id="Lorry1" kind="truck"/>
        <unit id="DE-Mortars" name="Mortars" kind="section">
          <unit id="GrW1" name="Mortar 1" leader="Uffz Dressler" kind="mortar"/>
          <unit id="GrW2" name="Mortar 2" leader="Uffz Rieger" kind="mortar"/>
        </unit>
      </unit>
    </seat>
    <seat id="german-1" name="1. Zug" superior="german">
      <unit id="Z1" name="1 Platoon" kind="platoon">
        <unit id="Z1HQ" name="1 Platoon HQ" leader="Ltn Brandt" kind="platoon-hq"/>
        <unit id="Gr11" name="1 Squad" leader="Uffz Keller" kind="squad"/>
        <unit id="Gr12" name="2 Squad" leader="Uffz Lorenz" kind="squad"/>
        <unit id="Gr13" name="3 Squad" leader="Uffz Pohl" kind="squad"/>
      </unit>
    </seat>
    <seat id="german-2" name="2. Zug" superior="german">
      <unit id="Z2" name="2 Platoon" kind="platoon">
        <unit id="Z2HQ" name="2 Platoon HQ" leader="Ltn Seidel" kind="platoon-hq"/>
        <unit id="Gr21" name="1 Squad" leader="Uffz Haas" kind="squad"/>
        <unit id="Gr22" name="2 Squad" leader="Uffz Winkler" kind="squad"/>
        <unit id="Gr23" name="3 Squad" leader="Uffz Thiele" kind="squad"/>
      </unit>
    </seat>
    <seat id="german-3" name="3. Zug" superior="german">
      <unit id="Z3" name="3 Platoon" kind="platoon">
        <unit id="Z3HQ" name="3 Platoon HQ" leader="Ofw Kranz" kind="platoon-hq"/>
        <unit id="Gr31" name="1 Squad" leader="Uffz Ebert" kind="squad"/>
        <unit id="Gr32" name="2 Squad" leader="Uffz Voigt" kind="squad"/>
        <unit id="Gr33" name="3 Squad" leader="Uffz Lindner" kind="squad"/>
      </unit>
    </seat>
  </side>
</scenario>
