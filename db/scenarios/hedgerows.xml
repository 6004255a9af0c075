<?xml version="1.0" encoding="UTF-8"?>
<!-- An invented stretch of the Normandy bocage in 1944. The Americans hold the south. -->
<scenario ruleset="company" title="Fifteen days in the hedgerows" turns="30">
  <briefing>
    Normandy, July 1944. The front has stopped, and two rifle companies face each other across a
    mile of hedges. Neither knows where the other has his command post.
  </briefing>

  <map width="288" height="432" square="24" metres-an-inch="4">
    <!-- High ground: a hill behind each front, and one between them -->
    <hill height="1" name="Mont Fleury"
          points="236,110 230,121 218,126 204,131 190,126 177,121 176,110 176,100 189,94 204,89 218,92
                  229,100"/>
    <hill height="1" name="Windmill Hill"
          points="112,322 106,332 96,338 82,343 67,338 54,331 55,322 57,313 68,305 82,304 96,304
                  110,312"/>
    <hill height="1" name="the knoll"
          points="114,216 118,203 129,196 144,194 159,196 170,203 174,216 170,229 159,236 144,238
                  129,236 118,229"/>

    <!-- Fields -->
    <area terrain="field" points="53,0 77,0 102,0 111,19 112,39 88,38 64,41 54,20"/>
    <area terrain="crops" points="102,0 123,0 145,0 144,22 151,44 131,44 112,39 111,19"/>
    <area terrain="field" points="145,0 164,0 184,0 191,17 197,35 174,39 151,44 144,22"/>
    <area terrain="field" points="237,0 262,0 288,0 288,17 288,34 259,29 230,32 229,16"/>
    <area terrain="field" points="0,46 32,40 64,41 62,61 54,82 27,85 0,94 0,70"/>
    <area terrain="field" points="112,39 131,44 151,44 147,62 144,80 124,88 105,95 106,67"/>
    <area terrain="field" points="197,35 213,30 230,32 228,60 232,89 210,91 188,87 196,61"/>
    <area terrain="crops" points="230,32 259,29 288,34 288,58 288,82 260,86 232,89 228,60"/>
    <area terrain="field" points="54,82 79,84 105,95 98,111 96,128 73,134 51,138 53,110"/>
    <area terrain="crops" points="105,95 124,88 144,80 140,106 142,132 119,133 96,128 98,111"/>
    <area terrain="field" points="232,89 260,86 288,82 288,107 288,132 256,129 224,132 230,110"/>
    <area terrain="crops" points="51,138 73,134 96,128 99,152 110,176 87,177 64,173 53,155"/>
    <area terrain="crops" points="142,132 164,131 187,126 188,154 185,182 166,171 148,169 142,150"/>
    <area terrain="field" points="187,126 205,126 224,132 223,156 229,180 207,178 185,182 188,154"/>
    <area terrain="field" points="64,173 87,177 110,176 107,194 104,212 79,215 54,214 60,193"/>
    <area terrain="crops" points="185,182 207,178 229,180 230,204 228,228 211,230 194,226 192,204"/>
    <area terrain="field" points="229,180 258,180 288,175 288,191 288,208 258,222 228,228 230,204"/>
    <area terrain="field" points="0,214 27,211 54,214 57,231 52,249 26,255 0,253 0,233"/>
    <area terrain="field" points="194,226 211,230 228,228 224,241 228,254 209,258 190,262 189,244"/>
    <area terrain="field" points="52,249 78,256 104,258 99,282 103,306 77,300 51,296 48,272"/>
    <area terrain="crops" points="104,258 129,262 154,261 152,278 144,296 123,301 103,306 99,282"/>
    <area terrain="crops" points="190,262 209,258 228,254 229,276 238,298 219,298 200,296 195,279"/>
    <area terrain="field" points="228,254 258,254 288,259 288,280 288,301 263,298 238,298 229,276"/>
    <area terrain="field" points="103,306 123,301 144,296 151,321 150,346 127,339 105,336 105,321"/>
    <area terrain="crops" points="144,296 172,299 200,296 197,322 188,349 169,346 150,346 151,321"/>
    <area terrain="field" points="200,296 219,298 238,298 232,322 224,346 206,349 188,349 197,322"/>
    <area terrain="crops" points="0,351 28,343 57,336 59,365 64,394 32,393 0,389 0,370"/>
    <area terrain="field" points="57,336 81,335 105,336 100,361 98,387 81,392 64,394 59,365"/>
    <area terrain="field" points="150,346 169,346 188,349 191,368 196,387 170,391 144,393 146,369"/>
    <area terrain="field" points="224,346 256,346 288,350 288,369 288,388 260,390 233,396 231,371"/>
    <area terrain="field" points="0,389 32,393 64,394 65,413 64,432 32,432 0,432 0,410"/>
    <area terrain="field" points="98,387 121,386 144,393 145,412 152,432 130,432 108,432 103,409"/>
    <area terrain="crops" points="144,393 170,391 196,387 194,409 196,432 174,432 152,432 145,412"/>
    <area terrain="field" points="196,387 214,388 233,396 232,414 226,432 211,432 196,432 194,409"/>

    <!-- Woods, orchards and waste -->
    <area terrain="wood" name="Bois Noir" points="66,44 87,41 109,42 103,67 102,91 80,82 58,80 65,61"/>
    <area terrain="wood" points="0,142 25,144 48,141 50,155 60,171 32,176 0,181 0,162"/>
    <area terrain="wood" name="Bois des Loups"
          points="228,135 256,132 288,135 288,153 288,173 258,177 232,177 227,156"/>
    <area terrain="wood" points="187,0 210,0 234,0 227,16 228,30 213,28 199,33 193,17"/>
    <area terrain="wood" name="Bois du Prieur"
          points="191,351 207,351 222,349 229,371 230,393 214,386 198,385 193,368"/>
    <area terrain="wood" name="Bois Carre" points="0,256 26,258 49,252 45,273 48,294 25,297 0,302 0,279"/>
    <area terrain="wood" name="the copse"
          points="156,263 172,265 188,264 192,279 197,294 172,297 147,294 154,278"/>
    <area terrain="wood" name="the spinney"
          points="99,131 119,135 140,134 140,150 145,167 128,171 112,173 102,152"/>
    <area terrain="wood" points="66,396 81,394 96,390 101,409 105,432 86,432 66,432 67,413"/>
    <area terrain="orchard" name="the cider orchard"
          points="0,186 32,180 59,176 56,193 51,211 27,209 0,211 0,199"/>
    <area terrain="orchard" points="232,229 258,224 288,212 288,234 288,256 258,252 232,252 229,240"/>
    <area terrain="orchard" points="154,47 173,42 193,39 192,61 186,83 167,83 148,77 150,62"/>
    <area terrain="orchard" points="108,340 127,343 146,349 143,368 141,389 121,383 102,384 103,362"/>
    <area terrain="orchard" name="the pear orchard"
          points="241,302 263,302 288,304 288,325 288,346 257,343 229,343 236,322"/>
    <area terrain="orchard" points="0,97 27,89 50,86 49,110 48,135 25,138 0,136 0,117"/>
    <area terrain="rough" points="59,218 79,219 99,216 101,235 99,253 78,252 57,246 61,232"/>

    <!-- The stream, which men can wade anywhere -->
    <line terrain="stream"
          points="288,175 258,180 229,180 207,178 185,182 166,171 148,169 129,174 100,186 93,200 95,222
                  88,240 74,252 52,249 26,255 0,253"/>

    <!-- Two roads run from edge to edge, with one across each rear. Tracks join them. -->
    <line terrain="road"
          points="53,0 54,20 64,41 62,61 54,82 53,110 51,138 53,155 64,173 60,193 54,214 57,231 52,249
                  48,272 51,296 55,316 57,336 59,365 64,394 65,413 64,432"/>
    <line terrain="road"
          points="237,0 229,16 230,32 228,60 232,89 230,110 224,132 223,156 229,180 230,204 228,228
                  224,241 228,254 229,276 238,298 232,322 224,346 231,371 233,396 232,414 226,432"/>
    <line terrain="road"
          points="0,46 32,40 64,41 88,38 112,39 131,44 151,44 174,39 197,35 213,30 230,32 259,29
                  288,34"/>
    <line terrain="road"
          points="0,389 32,393 64,394 81,392 98,387 121,386 144,393 170,391 196,387 214,388 233,396
                  260,390 288,388"/>
    <line terrain="track"
          points="54,214 79,215 104,212 132,219 160,220 177,224 194,226 211,230 228,228 258,222
                  288,208"/>
    <line terrain="track" points="145,0 144,22 151,44 147,62 144,80 140,106 142,132"/>
    <line terrain="track" points="152,432 145,412 144,393 146,369 150,346 151,321 144,296"/>
    <line terrain="track" points="51,138 73,134 96,128 119,133 142,132"/>
    <line terrain="track" points="144,296 172,299 200,296 219,298 238,298"/>
    <line terrain="track" points="142,132 164,131 187,126 188,154 185,182 192,204 194,226"/>
    <line terrain="track" points="144,296 123,301 103,306 99,282 104,258 107,235 104,212"/>

    <!-- The hamlet of Sainte-Colombe, and the farms -->
    <place name="Sainte-Colombe" at="228,228"/>
    <building points="214,214 224,222"/>
    <building points="234,214 242,222"/>
    <building storeys="1" points="234,233 243,240"/>
    <building storeys="1" points="215,233 223,240"/>
    <building storeys="1" points="236,202 243,210"/>
    <building name="Ferme des Aulnes" points="59,200 68,208"/>
    <building storeys="1" wooden="yes" points="70,196 76,204"/>
    <building name="La Bergerie" points="126,104 136,112"/>
    <building name="Le Manoir" points="256,104 266,112"/>
    <building name="Les Ormes" points="27,56 37,64"/>
    <building name="La Chesnaie" points="160,320 170,328"/>
    <building name="Ferme Rouge" points="20,320 30,328"/>
    <building name="Le Pressoir" points="250,368 260,376"/>
    <line terrain="wall" points="58,196 58,191 80,191 80,206"/>
    <line terrain="wall" points="210,220 210,208 224,208"/>
    <line terrain="wall" points="234,244 247,244 247,232"/>

    <!-- Bocage, which blocks sight, with gateways -->
    <line terrain="bocage" points="10,41 32,36 54,37"/>
    <line terrain="bocage" points="71,37 88,34 105,35"/>
    <line terrain="bocage" points="158,46 174,42 190,40"/>
    <line terrain="bocage" points="239,28 259,26 282,30"/>
    <line terrain="bocage" points="11,90 27,85 54,82"/>
    <line terrain="bocage" points="54,82 79,84 105,95"/>
    <line terrain="bocage" points="105,95 124,88 136,83"/>
    <line terrain="bocage" points="151,82 166,87 184,87"/>
    <line terrain="bocage" points="240,88 260,86 282,83"/>
    <line terrain="bocage" points="10,141 25,142 51,138"/>
    <line terrain="bocage" points="103,126 119,130 137,129"/>
    <line terrain="bocage" points="64,173 87,177 110,176"/>
    <line terrain="bocage" points="0,214 27,211 54,214"/>
    <line terrain="bocage" points="237,230 258,226 279,216"/>
    <line terrain="bocage" points="52,249 78,256 104,258"/>
    <line terrain="bocage" points="154,261 172,263 190,262"/>
    <line terrain="bocage" points="240,254 258,254 288,259"/>
    <line terrain="bocage" points="0,306 25,300 41,298"/>
    <line terrain="bocage" points="51,296 77,300 93,304"/>
    <line terrain="bocage" points="109,301 123,298 138,294"/>
    <line terrain="bocage" points="152,300 172,302 192,300"/>
    <line terrain="bocage" points="238,298 263,298 288,301"/>
    <line terrain="bocage" points="11,348 28,343 57,336"/>
    <line terrain="bocage" points="105,336 127,339 141,343"/>
    <line terrain="bocage" points="224,346 256,346 288,350"/>
    <line terrain="bocage" points="69,390 81,388 93,385"/>
    <line terrain="bocage" points="105,383 121,382 137,387"/>
    <line terrain="bocage" points="152,396 170,394 188,392"/>
    <line terrain="bocage" points="60,47 58,61 53,76"/>
    <line terrain="bocage" points="55,143 56,155 64,168"/>
    <line terrain="bocage" points="112,39 106,67 105,95"/>
    <line terrain="bocage" points="103,100 98,111 96,125"/>
    <line terrain="bocage" points="96,128 99,152 110,176"/>
    <line terrain="bocage" points="98,387 103,409 108,432"/>
    <line terrain="bocage" points="142,132 142,150 146,161"/>
    <line terrain="bocage" points="145,353 142,369 141,386"/>
    <line terrain="bocage" points="184,0 191,17 197,35"/>
    <line terrain="bocage" points="197,35 196,61 188,87"/>
    <line terrain="bocage" points="191,189 196,204 197,222"/>
    <line terrain="bocage" points="194,226 189,244 190,255"/>
    <line terrain="bocage" points="192,269 195,279 200,296"/>
    <line terrain="bocage" points="200,296 197,322 188,349"/>
    <line terrain="bocage" points="188,349 191,368 196,387"/>
    <line terrain="bocage" points="232,261 232,276 239,291"/>

    <!-- Low hedges -->
    <line terrain="hedge" points="224,132 256,129 288,132"/>
    <line terrain="hedge" points="0,184 32,178 64,173"/>
    <line terrain="hedge" points="104,258 129,262 154,261"/>
    <line terrain="hedge" points="190,262 209,258 228,254"/>
    <line terrain="hedge" points="150,346 169,346 188,349"/>
    <line terrain="hedge" points="188,349 206,349 224,346"/>
    <line terrain="hedge" points="102,0 111,19 112,39"/>
    <line terrain="hedge" points="110,176 107,194 104,212"/>
    <line terrain="hedge" points="105,336 100,361 98,387"/>
    <line terrain="hedge" points="154,261 152,278 144,296"/>
    <line terrain="hedge" points="196,387 194,409 196,432"/>
  </map>

  <victory needs="2">
    <objective place="Ferme des Aulnes"/>
    <objective place="the knoll"/>
    <objective place="Sainte-Colombe"/>
  </victory>

  <side id="us" name="US">
    <seat id="us" name="Able Company" nation="us" edge="south">
      <briefing>
        Battalion wants the German company to your north found and its command post taken. It is
        thought to be under strength, but every squad has a machine gun. You have more men and more
        mortars. Windmill Hill gives a view of your left, and two roads lead forward.
      </briefing>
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
      <briefing>
        Battalion wants the American company to your south found and its command post taken. It
        outnumbers you, but each of your squads has a machine gun, and your mortars are heavier.
        Mont Fleury gives a view of your left, and two roads lead forward.
      </briefing>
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
