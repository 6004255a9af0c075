<?xml version="1.0" encoding="UTF-8"?>
<!-- Sentences that the text and the HTML of a battle's sheet share. -->
<xsl:stylesheet version="1.0" xmlns:xsl="http://www.w3.org/1999/XSL/Transform">

  <xsl:template match="battle" mode="heading">
    <xsl:choose>
      <xsl:when test="@number"><xsl:value-of select="concat('Battle ', @number, ' of turn ', @turn)"/></xsl:when>
      <xsl:otherwise><xsl:value-of select="concat('Your half of a battle in turn ', @turn)"/></xsl:otherwise>
    </xsl:choose>
    <xsl:value-of select="concat(': ', @when)"/>
    <xsl:if test="@night">, in the dark</xsl:if>
    <xsl:text>.</xsl:text>
  </xsl:template>

  <xsl:template match="ground" mode="words">
    <xsl:value-of select="concat('The table is ', @width, ' by ', @height, ' inches, from ', @from, ' to ', @to, '. ')"/>
    <xsl:text>A place on it is given in inches east and south of its north-west corner.</xsl:text>
  </xsl:template>

  <xsl:template match="feature" mode="words">
    <xsl:value-of select="@terrain"/>
    <xsl:if test="@name"><xsl:value-of select="concat(' (', @name, ')')"/></xsl:if>
    <xsl:value-of select="concat(' ', .)"/>
  </xsl:template>

  <xsl:template name="place">
    <xsl:choose>
      <xsl:when test="@table"><xsl:value-of select="concat(' at ', @table, ' (', @at, ')')"/></xsl:when>
      <xsl:otherwise><xsl:value-of select="concat(' off the table, in ', @at)"/></xsl:otherwise>
    </xsl:choose>
    <xsl:if test="@seen">, seen by the enemy</xsl:if>
  </xsl:template>

  <xsl:template match="battle/unit | battle/contact" mode="words">
    <xsl:if test="@id">
      <xsl:value-of select="@id"/>
      <xsl:if test="@name != @id"><xsl:value-of select="concat(', ', @name)"/></xsl:if>
      <xsl:text>: </xsl:text>
    </xsl:if>
    <xsl:value-of select="@what"/>
    <xsl:call-template name="place"/>
  </xsl:template>

  <xsl:template match="proviso" mode="words"><xsl:value-of select="."/></xsl:template>

  <xsl:template match="battle/unit" mode="standing">
    <xsl:if test="@arrives > 0"><xsl:value-of select="concat('Arrives in round ', @arrives + 1, '. ')"/></xsl:if>
    <xsl:value-of select="concat('On ', @fire-order, '; ', @shelter, '; morale ', @morale)"/>
    <xsl:if test="@shock > 0"><xsl:value-of select="concat('; shock ', @shock)"/></xsl:if>
    <xsl:if test="@moving">; moving</xsl:if>
    <xsl:if test="@half-rate">; machine gun at half rate</xsl:if>
    <xsl:if test="@stands-fast">; stands fast</xsl:if>
    <xsl:text>.</xsl:text>
    <xsl:if test="@task"><xsl:value-of select="concat(' Its order: ', @task, '.')"/></xsl:if>
    <xsl:if test="rounds"> Ammunition:</xsl:if>
    <xsl:for-each select="rounds">
      <xsl:value-of select="concat(' ', ., ' ', @count, substring(',.', 1 + (position() = last()), 1))"/>
    </xsl:for-each>
  </xsl:template>

  <xsl:template match="man" mode="words">
    <xsl:value-of select="concat(., ', ', @arm, ', morale ', @morale)"/>
  </xsl:template>

  <xsl:template name="how-to-fill-in">
    <xsl:text>Name the winner, who is left holding the ground, and change whatever else differs. </xsl:text>
    <xsl:text>For a man who is just 'hit', the dice say how badly. Words in brackets are not read.</xsl:text>
  </xsl:template>
</xsl:stylesheet>
