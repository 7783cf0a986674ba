<tileset name="all" objectalignment="bottom">
 <tile id="0"><properties><property name="terrain" value="rock"/></properties></tile>
 <tile id="1"><properties><property name="kind" value="coin"/><property name="symbol" value="o"/></properties></tile>
 <tile id="2"><properties><property name="kind" value="skeleton"/><property name="measures" value="[16, 32, 0.8, 1.8]"/></properties></tile>
 <tile id="3"><properties><property name="prop" value="torch"/></properties><image width="16" source="torch.png"/></tile>
</tileset>
