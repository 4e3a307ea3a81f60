<hud version="1">
  <sample shield="{100 - 30 * floor(time % 8 / 2)}" lives="3" bombs="2" sector="1" wave="4" bonus="2"
          score="{floor(time) * 150}" best="33140" boss="{if(time % 20 > 10, 2 - time % 20 / 10, 0)}"/>

  <column anchor="top left" gap="6">
    <gauge id="shield" value="{shield}" max="100" ink="accent" text="SHIELD {shield}" width="220" height="24"/>
    <segments id="lives" count="5" value="{lives}" icon="art/life.png" anchor="left"/>
  </column>

  <column anchor="top" gap="4" hidden="{boss == 0}">
    <gauge id="boss" value="{boss}" ink="warning" text="DREADNOUGHT" width="420" height="24"/>
  </column>
  <label anchor="top" text="SECTOR {sector}   WAVE {wave}" role="strong" ink="muted" outline="2" hidden="{boss > 0}"/>

  <column anchor="top right" gap="0">
    <counter id="score" value="{score}" format="%07d" font-size="34" align="right" outline="2"/>
    <label text="BEST {best:%07d}" role="small" ink="muted" align="right" outline="1.5"/>
    <label text="CHAIN ×{bonus}" role="title" ink="warning" align="right" outline="2" pivot="1 0.5" hidden="{bonus == 1}">
      <graph>
        <tween name="swell" scale="1.12" for="220ms" ease="out-quad" done="shrink"/>
        <tween name="shrink" scale="1" for="220ms" ease="in-quad" done="swell"/>
      </graph>
    </label>
  </column>

  <radar id="radar" reach="900" anchor="bottom left" width="116" height="116" opacity="0.85"/>

  <column anchor="bottom right" gap="4">
    <!-- A pad needs no way to this button: the game itself presses it for the bomb's control. -->
    <red-spin id="bomb" name="Bomb" src="art/bomb.png" for="0.8s" on-click="bomb" disabled="{bombs == 0}" focusable="false" waive="reach"/>
    <segments id="bombs" count="5" value="{bombs}" ink="danger" width="96" height="14"/>
  </column>
</hud>
